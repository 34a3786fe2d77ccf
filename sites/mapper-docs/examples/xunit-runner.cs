using System.Reflection;

// Runs the tests of an example, so that a failing one fails the example.
public static class TestRunner
{
    public static void Run<TTests>()
        where TTests : new()
    {
        foreach (var test in typeof(TTests).GetMethods().Where(method => method.IsDefined(typeof(FactAttribute))))
        {
            var rows = test.GetCustomAttributes<Xunit.Sdk.DataAttribute>().SelectMany(data => data.GetData(test));
            foreach (var row in rows.DefaultIfEmpty([]))
            {
                test.Invoke(new TTests(), BindingFlags.DoNotWrapExceptions, null, row, null);
                Console.WriteLine($"Passed {test.Name}{(row.Length > 0 ? $"({string.Join(", ", row)})" : "")}");
            }
        }
    }
}
