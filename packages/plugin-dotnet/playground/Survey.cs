using System.Text.Json;

namespace Mapdocs;

/// <summary>Works out which of the framework's assemblies a reader must download. src/playground/build/survey.ts asks.</summary>
static class Survey
{
    /// <param name="Offered">The assemblies that the reader's code may use.</param>
    /// <param name="Unreached">Those that the compiler and the framework name, but load only for work that is not done here.</param>
    /// <param name="Unusable">Those that an analyzer may name, but cannot use in a browser.</param>
    record Question(
        string[] Runtime,
        string[] References,
        string[] Compiler,
        string[] Library,
        string[] Analyzers,
        string[] Offered,
        string[] Unreached,
        string[] Unusable
    );

    /// <param name="MissingTypes">By namespace, the framework's types that the reader's code cannot use.</param>
    record Gaps(Dictionary<string, string[]> MissingTypes, string[] MissingNamespaces);

    record Selection(string[] Runtime, string[] References, Dictionary<string, Layout> Layouts, Gaps Gaps);

    static void Main(string[] args)
    {
        var question = JsonSerializer.Deserialize<Question>(File.ReadAllText(args[0]), JsonSerializerOptions.Web)!;
        var references = new AssemblySet(question.References, question.Unreached);
        foreach (var name in question.Offered) references.Add(name);
        foreach (var file in question.Library) references.AddNeedsOf(file, except: []);

        var runtime = new AssemblySet(question.Runtime, question.Unreached);
        foreach (var file in question.Library) runtime.AddNeedsOf(file, except: []);
        foreach (var file in question.Analyzers) runtime.AddNeedsOf(file, except: question.Unusable);
        foreach (var file in question.Compiler) runtime.AddNeedsOf(file, except: question.Unreached);
        foreach (var file in references.Chosen) runtime.Add(Path.GetFileNameWithoutExtension(file));
        var placeholders = XmlPlaceholders.Provide(runtime, question.Compiler, question.References);

        var present = references.Chosen.SelectMany(Metadata.PublicTypes).ToLookup(type => type.Space, type => type.Name);
        var missing = question
            .References.Except(references.Chosen)
            .SelectMany(Metadata.PublicTypes)
            .Where(type => !present[type.Space].Contains(type.Name))
            .GroupBy(type => type.Space, type => type.Name)
            .ToDictionary(group => group.Key, group => group.Distinct().ToArray());
        // A namespace exists as long as one within it does.
        var missingNamespaces = missing.Keys.Where(space => !present.Any(group => $"{group.Key}.".StartsWith($"{space}.")));

        string[] all = [.. runtime.Chosen, .. references.Chosen, .. question.Compiler, .. question.Library, .. question.Analyzers];
        var layouts = all.Distinct().ToDictionary(file => file, Metadata.LayoutOf);
        var selection = new Selection([.. runtime.Chosen, .. placeholders], [.. references.Chosen], layouts, new(missing, [.. missingNamespaces]));
        Console.Write(JsonSerializer.Serialize(selection, JsonSerializerOptions.Web));
    }
}
