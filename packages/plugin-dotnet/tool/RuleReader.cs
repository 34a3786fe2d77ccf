using System.Reflection;

namespace Mapdocs;

record RulesRequest(string[] Analyzers);

record Rule(string Id, string Title, string Severity, string Category, string Message, string? Description, string? HelpLink, bool Disabled);

static class RuleReader
{
    const BindingFlags Statics = BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic;

    public static Rule[] Read(RulesRequest request) =>
        [
            .. request
                .Analyzers.Select(AnalyzerLoader.Open)
                .SelectMany(file =>
                    file.GetAnalyzers(LanguageNames.CSharp)
                        .SelectMany(analyzer => analyzer.SupportedDiagnostics)
                        .Concat(DeclaredIn(file.GetAssembly()))
                )
                .DistinctBy(rule => rule.Id)
                .OrderBy(rule => rule.Id, StringComparer.Ordinal)
                .Select(rule => new Rule(
                    rule.Id,
                    rule.Title.ToString(),
                    rule.DefaultSeverity.ToString().ToLowerInvariant(),
                    rule.Category,
                    rule.MessageFormat.ToString(),
                    rule.Description.ToString() is { Length: > 0 } description ? description : null,
                    rule.HelpLinkUri is { Length: > 0 } link ? link : null,
                    !rule.IsEnabledByDefault
                )),
        ];

    /// <summary>A source generator lists its rules nowhere, but keeps them in static members.</summary>
    static IEnumerable<DiagnosticDescriptor> DeclaredIn(Assembly assembly) =>
        LoadableTypes(assembly)
            .Where(type => !type.ContainsGenericParameters)
            .SelectMany(type => type.GetMembers(Statics))
            .Select(ValueOf)
            .OfType<DiagnosticDescriptor>();

    static object? ValueOf(MemberInfo member)
    {
        try
        {
            return member switch
            {
                FieldInfo field when field.FieldType == typeof(DiagnosticDescriptor) => field.GetValue(null),
                PropertyInfo property when property.PropertyType == typeof(DiagnosticDescriptor) => property.GetValue(null),
                _ => null,
            };
        }
        catch (FileNotFoundException)
        {
            return null;
        }
    }

    // Code fixes need assemblies that only an IDE has.
    static IEnumerable<Type> LoadableTypes(Assembly assembly)
    {
        try
        {
            return assembly.GetTypes();
        }
        catch (ReflectionTypeLoadException partly)
        {
            return partly.Types.OfType<Type>();
        }
    }
}
