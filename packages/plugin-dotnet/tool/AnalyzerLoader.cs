using Microsoft.CodeAnalysis.Diagnostics;

namespace Mapdocs;

/// <summary>The tool and the playground load assemblies differently, so each has <c>LoadFromPath</c> in its own Loading.cs.</summary>
sealed partial class AnalyzerLoader : IAnalyzerAssemblyLoader
{
    static readonly Dictionary<string, AnalyzerFileReference> Files = [];

    public static AnalyzerFileReference Open(string path)
    {
        if (Files.TryGetValue(path, out var known)) return known;
        var file = new AnalyzerFileReference(path, new AnalyzerLoader());
        // Roslyn would go on without the analyzer, and give a wrong result.
        file.AnalyzerLoadFailed += (_, failure) =>
            throw new InvalidOperationException(
                $"{Path.GetFileName(path)} cannot be loaded ({failure.ErrorCode}). {failure.Message}"
            );
        Files[path] = file;
        return file;
    }

    public void AddDependencyLocation(string fullPath) { }
}
