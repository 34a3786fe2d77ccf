using System.Globalization;
using System.Reflection;
using System.Runtime.Loader;
using System.Text;

namespace Mapdocs;

/// <summary>Unlike the tool's runner, it passes output on at once, so that a program that is stopped loses none.</summary>
static class ProgramRunner
{
    public static async Task<Thrown?> Run(List<byte[]> images, Action<string> print)
    {
        var context = new AssemblyLoadContext("Program");
        var program = images.Select(image => context.LoadFromStream(new MemoryStream(image))).ToList()[^1];
        var output = new PrintingWriter(print);
        Console.SetOut(output);
        Console.SetError(output);
        try
        {
            // The entry point of a program that awaits would block, which a browser cannot. This method holds its statements.
            var main = program.EntryPoint!.DeclaringType!.GetMethod("<Main>$", BindingFlags.Static | BindingFlags.NonPublic)!;
            if (main.Invoke(null, BindingFlags.DoNotWrapExceptions, null, [Array.Empty<string>()], null) is Task task) await task;
            return null;
        }
        catch (Exception error) when (error is not StackOverflowException)
        {
            return new Thrown(error.GetType().ToString(), error.Message);
        }
        finally
        {
            Console.SetOut(TextWriter.Null);
            Console.SetError(TextWriter.Null);
            CultureInfo.DefaultThreadCurrentCulture = CultureInfo.DefaultThreadCurrentUICulture = CultureInfo.InvariantCulture;
        }
    }

    sealed class PrintingWriter(Action<string> print) : TextWriter
    {
        public override Encoding Encoding => Encoding.UTF8;

        public override void Write(char value) => print(value.ToString());

        public override void Write(string? value) => print(value ?? "");

        public override void Write(char[] buffer, int index, int count) => print(new string(buffer, index, count));
    }
}
