using System.Reflection;
using System.Runtime.Loader;
using Microsoft.CodeAnalysis.Diagnostics;

namespace Mapdocs;

/// <summary>Takes the place of the tool's loader. In the browser, all assemblies share the default context.</summary>
sealed class AnalyzerLoader : IAnalyzerAssemblyLoader
{
    static readonly Dictionary<string, AnalyzerFileReference> Files = [];
    static readonly Dictionary<string, Assembly> Assemblies = [];

    public static AnalyzerFileReference Open(string path)
    {
        if (Files.TryGetValue(path, out var known)) return known;
        var file = new AnalyzerFileReference(path, new AnalyzerLoader());
        file.AnalyzerLoadFailed += (_, failure) =>
            throw new InvalidOperationException($"{Path.GetFileName(path)} cannot be loaded. {failure.Message}");
        return Files[path] = file;
    }

    public static Assembly Load(string path) =>
        Assemblies.TryGetValue(path, out var known)
            ? known
            : Assemblies[path] = AssemblyLoadContext.Default.LoadFromStream(new MemoryStream(File.ReadAllBytes(path)));

    public void AddDependencyLocation(string fullPath) { }

    public Assembly LoadFromPath(string fullPath) => Load(fullPath);
}
