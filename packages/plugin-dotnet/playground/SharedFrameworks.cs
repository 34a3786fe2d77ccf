namespace Mapdocs;

/// <summary>Takes the place of the tool's class. The browser has no other framework, such as ASP.NET Core.</summary>
static class SharedFrameworks
{
    public static IEnumerable<string> AssembliesFor(IEnumerable<string> references) => [];
}
