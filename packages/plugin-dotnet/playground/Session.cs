using System.Text.Json;

namespace Mapdocs;

/// <summary>A finding with the text to underline. Lines and columns count from 1.</summary>
record Mark(string Id, string Severity, string Message, string? File, int Line, int Column, int EndLine, int EndColumn);

record GeneratedFile(string Name, string Text, bool Inherited);

/// <param name="Unused">By file, the lines that are not compiled, since a later file replaces what they declare.</param>
record Answer(Mark[] Diagnostics, GeneratedFile[] Generated, Dictionary<string, int[]> Unused, bool IsProgram);

/// <summary>Checks an example as the tool does, and keeps from edit to edit what has not changed.</summary>
static class Session
{
    static readonly LastValue<List<byte[]>> References = new();
    static readonly LastValue<Build> Inherited = new();
    static Build? current;

    public static async Task<Answer> Check(Example example)
    {
        var images = References.For(example.References, () => EmitAll(example.References));
        var build = new Build(example, images);
        current = build;
        var inherited = InheritedCode.Of(build, without => Inherited.For(without, () => new Build(without, images)));
        var generated = build
            .Generated.Select(source => new GeneratedFile(
                source.HintName,
                Tidier.Tidy(source.SyntaxTree, build),
                inherited.Contains(source.SourceText.ToString())
            ))
            .OrderBy(file => file.Inherited)
            .ThenBy(file => file.Name, StringComparer.Ordinal);
        var marks = (await build.Diagnose()).Select(entry => ToMark(entry.Finding, entry.Location));
        return new Answer([.. marks], [.. generated], UnusedLines(build), build.IsProgram);
    }

    /// <summary>The program comes last, after the projects that it references.</summary>
    public static List<byte[]> Emit()
    {
        var references = current!.Example.References;
        return [.. References.For(references, () => EmitAll(references)), current.Emit()];
    }

    static List<byte[]> EmitAll(Example[] projects)
    {
        var images = new List<byte[]>();
        foreach (var project in projects) images.Add(new Build(project, images).Emit());
        return images;
    }

    static Mark ToMark(Finding finding, Location location)
    {
        var span = location.GetMappedLineSpan();
        var start = span.StartLinePosition;
        var end = span.EndLinePosition;
        var (id, severity, message, file, line) = finding;
        return new Mark(id, severity, message, file, line, start.Character + 1, end.Line + 1, end.Character + 1);
    }

    static Dictionary<string, int[]> UnusedLines(Build build)
    {
        var unused = new Dictionary<string, int[]>();
        foreach (var unit in build.Example.Units[..^1])
        foreach (var file in unit.Files)
        {
            var path = Sources.PathOf(build.Project, unit, file);
            if (build.Compilation.SyntaxTrees.FirstOrDefault(tree => tree.FilePath == path) is not { } compiled) continue;
            var written = file.Text.Split('\n');
            // For old versions of C#, the compiled text starts with lines of usings.
            var kept = compiled.ToString().Split('\n')[^written.Length..];
            var blanked = Enumerable.Range(0, written.Length).Where(line => kept[line].Trim() == "" && written[line].Trim() != "");
            unused[build.NameOf(path)!] = [.. blanked.Select(line => line + 1)];
        }
        return unused;
    }

    sealed class LastValue<T>
        where T : class
    {
        string? key;
        T? value;

        public T For(object input, Func<T> compute)
        {
            var wanted = JsonSerializer.Serialize(input);
            if (wanted != key)
            {
                value = compute();
                key = wanted;
            }
            return value!;
        }
    }
}
