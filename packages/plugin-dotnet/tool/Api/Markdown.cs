using System.Text.RegularExpressions;

namespace Mapdocs;

static class Markdown
{
    public static string OneLine(string text) => Regex.Replace(text, @"\s+", " ").Trim();

    public static string Escape(string text) => Regex.Replace(text, @"[\\`*_\[\]<>{}|~&]", @"\$0");

    public static string Code(string text)
    {
        var code = OneLine(text);
        if (code == "") return "";
        return code.Contains('`') ? $"`` {code} ``" : $"`{code}`";
    }

    /// <summary>The first line follows its tag, so its indentation says nothing about the others.</summary>
    public static List<string> Dedent(string text)
    {
        var lines = text.ReplaceLineEndings("\n").Split('\n').Select(line => line.TrimEnd()).ToList();
        var rest = lines.Skip(1).ToList();
        var indent = rest.Where(line => line != "").Select(line => line.Length - line.TrimStart().Length).DefaultIfEmpty().Min();
        return [lines[0].TrimStart(), .. rest.Select(line => line == "" ? "" : line[indent..])];
    }

    public static string Fence(string info, string code)
    {
        var marker = code.Contains("```") ? "``````" : "```";
        return $"{marker}{info}\n{string.Join('\n', Dedent(code)).Trim('\n')}\n{marker}";
    }
}
