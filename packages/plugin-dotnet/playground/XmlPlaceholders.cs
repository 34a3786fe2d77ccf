using System.Reflection.Metadata;

namespace Mapdocs;

/// <summary>
/// Roslyn uses XML only to write doc comments, which no example asks for. But it has fields of XML types, which the runtime
/// must be able to load. Empty classes of those names take the place of 1.1 MB.
/// </summary>
static class XmlPlaceholders
{
    static readonly string[] Assemblies = ["System.Xml.ReaderWriter", "System.Xml.XDocument"];

    /// <returns>The files that replace the real assemblies. There are none if the library uses XML itself.</returns>
    public static IEnumerable<string> Provide(AssemblySet runtime, string[] compiler, string[] references)
    {
        if (!runtime.Chosen.Any(file => Path.GetFileName(file) == "System.Private.Xml.dll"))
            return [.. Assemblies.Select(name => Write(name, compiler, references))];
        foreach (var name in Assemblies.Append("System.Private.Xml.Linq")) runtime.Add(name);
        return [];
    }

    static IEnumerable<string> Declarations(string assembly, MetadataReader user) =>
        from type in user.TypeReferences.Select(user.GetTypeReference)
        where type.ResolutionScope.Kind == HandleKind.AssemblyReference && user.AssemblyName(type.ResolutionScope) == assembly
        select $$"""namespace {{user.GetString(type.Namespace)}} { public class {{user.GetString(type.Name)}} { } }""";

    static string Write(string assembly, string[] compiler, string[] references)
    {
        var declarations = compiler.SelectMany(file => Declarations(assembly, Metadata.Read(file))).Distinct();
        var version = $"""[assembly: System.Reflection.AssemblyVersion("{Environment.Version.Major}.0.0.0")]""";
        var source = CSharpSyntaxTree.ParseText(string.Concat(declarations.Prepend(version)));
        var core = MetadataReference.CreateFromFile(references.First(file => Path.GetFileName(file) == "System.Runtime.dll"));
        var options = new CSharpCompilationOptions(OutputKind.DynamicallyLinkedLibrary, deterministic: true);
        var path = Path.Join(Directory.CreateDirectory("placeholders").FullName, $"{assembly}.dll");
        var result = CSharpCompilation.Create(assembly, [source], [core], options).Emit(path);
        return result.Success ? path : throw new InvalidOperationException(result.Diagnostics[0].ToString());
    }
}
