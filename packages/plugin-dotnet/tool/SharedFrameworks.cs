using System.Runtime.InteropServices;

namespace Mapdocs;

/// <summary>Finds the frameworks, such as ASP.NET Core, that a project needs and the tool itself does not run on.</summary>
static class SharedFrameworks
{
    /// <param name="references">The paths of a project's reference assemblies.</param>
    public static IEnumerable<string> AssembliesFor(IEnumerable<string> references)
    {
        var ownRuntime = new DirectoryInfo(RuntimeEnvironment.GetRuntimeDirectory());
        var ownFramework = ownRuntime.Parent!;
        var others = ownFramework.Parent!.GetDirectories().Where(framework => framework.Name != ownFramework.Name);
        foreach (var framework in others)
        {
            // A framework's reference assemblies come from the pack that is named after it.
            var pack = $"{framework.Name}.Ref";
            if (!references.Any(path => path.Contains(pack, StringComparison.OrdinalIgnoreCase))) continue;

            // The SDK installs its frameworks together, all in one version.
            var folder = Path.Join(framework.FullName, ownRuntime.Name);
            if (!Directory.Exists(folder)) continue;
            foreach (var assembly in Directory.GetFiles(folder, "*.dll")) yield return assembly;
        }
    }
}
