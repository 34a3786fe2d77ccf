using System.Globalization;
using System.Runtime.InteropServices.JavaScript;
using System.Runtime.Loader;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace Mapdocs;

/// <summary>The worker calls these methods, from src/playground/worker/host.ts.</summary>
static partial class Host
{
    static readonly JsonSerializerOptions Json = new(JsonSerializerDefaults.Web)
    {
        DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull,
    };

    /// <param name="folders">Where the library's assemblies, and those of its analyzers, are found by their names.</param>
    [JSExport]
    internal static void Start(string[] folders)
    {
        CultureInfo.DefaultThreadCurrentCulture = CultureInfo.DefaultThreadCurrentUICulture = CultureInfo.InvariantCulture;
        AssemblyLoadContext.Default.Resolving += (_, name) =>
            folders.Select(folder => Path.Join(folder, $"{name.Name}.dll")).FirstOrDefault(File.Exists) is { } file
                ? AnalyzerLoader.Load(file)
                : null;
    }

    [JSExport]
    internal static void WriteFile(string path, byte[] content)
    {
        Directory.CreateDirectory(Path.GetDirectoryName(path)!);
        File.WriteAllBytes(path, content);
    }

    [JSExport]
    internal static Task<string> Check(string example) =>
        Reply(async () => await Session.Check(JsonSerializer.Deserialize<Example>(example, Json)!));

    /// <summary>Runs the example that was checked last. The result is the exception that ended it, if one did.</summary>
    [JSExport]
    internal static Task<string> Run(
        [JSMarshalAs<JSType.Function>] Action started,
        [JSMarshalAs<JSType.Function<JSType.String>>] Action<string> print
    ) =>
        Reply(async () =>
        {
            var images = Session.Emit();
            started();
            return await ProgramRunner.Run(images, print);
        });

    /// <summary>After a fault, the runtime can take the next request. Any other exception ends the worker.</summary>
    static async Task<string> Reply(Func<Task<object?>> work)
    {
        try
        {
            return JsonSerializer.Serialize(new { result = await work() }, Json);
        }
        catch (InvalidOperationException error)
        {
            return JsonSerializer.Serialize(new { fault = error.Message }, Json);
        }
    }
}
