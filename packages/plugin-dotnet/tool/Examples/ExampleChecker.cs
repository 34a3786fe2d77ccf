namespace Mapdocs;

static class ExampleChecker
{
    /// <param name="announce">Says which step begins, so that a crash or a hang can be blamed on it.</param>
    public static ExampleResult Check(Example example, Action<string> announce)
    {
        var builds = new List<Build>();
        var images = new List<byte[]>();
        foreach (var reference in example.References)
        {
            builds.Add(new Build(reference, images));
            images.Add(builds[^1].Emit());
        }

        var build = new Build(example, images);
        var diagnostics = build.Diagnose();
        var known = InheritedCode(build, images);
        var generated = build
            .Generated.Where(source => !known.Contains(source.SourceText.ToString()))
            .Select(source => new SourceFile(source.HintName, Tidier.Tidy(source.SyntaxTree, build)))
            .OrderBy(file => file.Name, StringComparer.Ordinal);
        var types = SharedTypes.UsedBy(build, builds);
        var result = new ExampleResult(diagnostics.OrNull(), generated.OrNull(), types.OrNull(), null, null);
        if (!example.Run || !build.IsProgram || diagnostics.Any(finding => finding.Severity == "error")) return result;

        images.Add(build.Emit());
        announce("run");
        var (output, thrown) = Runner.Run(images, build.Project.RuntimeAssemblies);
        if (Runner.Run(images, build.Project.RuntimeAssemblies) != (output, thrown))
            throw new InvalidOperationException("Its output differs from run to run, as with a clock or a random value.");
        return result with { Output = output == "" ? null : output, Thrown = thrown };
    }

    /// <summary>What the generators write without the example: the reader has seen it, or it is always there.</summary>
    static HashSet<string> InheritedCode(Build build, List<byte[]> references)
    {
        if (build.Generated.Length == 0) return [];
        var without = new Build(build.Example with { Units = build.Example.Units[..^1] }, references);
        var own = build.Example.Units[^1].Files.SelectMany(file => Sources.TypesIn(SyntaxFactory.ParseCompilationUnit(file.Text)));
        var restated = own.Select(Sources.FullName).ToHashSet();
        return
        [
            .. without
                .Generated.Where(source => !Sources.TypesIn(source.SyntaxTree.GetRoot()).Select(Sources.FullName).Any(restated.Contains))
                .Select(source => source.SourceText.ToString()),
        ];
    }

    /// <summary>Snapshots leave out empty lists.</summary>
    public static T[]? OrNull<T>(this IEnumerable<T> items) => items.ToArray() is { Length: > 0 } array ? array : null;
}
