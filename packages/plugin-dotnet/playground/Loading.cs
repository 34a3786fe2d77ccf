using System.Reflection;
using System.Runtime.Loader;

namespace Mapdocs;

/// <summary>In the browser, all assemblies share the default context, so each may be loaded only once.</summary>
sealed partial class AnalyzerLoader
{
    static readonly Dictionary<string, Assembly> Assemblies = [];

    public static Assembly Load(string path)
    {
        if (Assemblies.TryGetValue(path, out var known)) return known;
        var assembly = AssemblyLoadContext.Default.LoadFromStream(new MemoryStream(File.ReadAllBytes(path)));
        Assemblies[path] = assembly;
        return assembly;
    }

    public Assembly LoadFromPath(string fullPath) => Load(fullPath);
}
