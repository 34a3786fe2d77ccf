namespace Mapdocs;

static class Symbols
{
    public static string Name(this PortableExecutableReference reference) => Path.GetFileNameWithoutExtension(reference.FilePath!);

    /// <summary>The full name, with <c>-2</c> for two type parameters.</summary>
    public static string Id(this INamedTypeSymbol type) => type.RuntimeName().Replace('`', '-').Replace('+', '.');

    public static string RuntimeName(this INamedTypeSymbol type) =>
        type switch
        {
            { ContainingType: { } outer } => $"{outer.RuntimeName()}+{type.MetadataName}",
            { ContainingNamespace: { IsGlobalNamespace: false } space } => $"{space}.{type.MetadataName}",
            _ => type.MetadataName,
        };

    public static IEnumerable<INamedTypeSymbol> Bases(this INamedTypeSymbol type)
    {
        for (var parent = type.BaseType; parent is not null; parent = parent.BaseType) yield return parent;
    }

    public static bool IsAttribute(this INamedTypeSymbol type) => type.Bases().Any(parent => parent.Id() == "System.Attribute");

    /// <summary>The id of its doc comment without the prefix, which is also DocFX's name for it.</summary>
    public static string Uid(this ISymbol symbol) => symbol.OriginalDefinition.GetDocumentationCommentId()?[2..] ?? symbol.Name;

    public static IEnumerable<AttributeData> Attributes(this ISymbol symbol, string name) =>
        symbol.GetAttributes().Where(attribute => attribute.AttributeClass?.Name == name);

    public static AttributeData? Attribute(this ISymbol symbol, string name) => symbol.Attributes(name).FirstOrDefault();

    public static bool IsCompilerGenerated(this ISymbol symbol) => symbol.Attribute("CompilerGeneratedAttribute") is not null;

    public static IEnumerable<IParameterSymbol> Parameters(this ISymbol member) =>
        (member as IMethodSymbol)?.Parameters ?? (member as IPropertySymbol)?.Parameters ?? [];
}
