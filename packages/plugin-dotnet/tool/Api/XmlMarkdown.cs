using System.Text.RegularExpressions;
using System.Xml.Linq;

namespace Mapdocs;

/// <summary>Turns the content of a doc comment's element into Markdown.</summary>
sealed class XmlMarkdown(Compilation compilation)
{
    public string Convert(XElement element)
    {
        var blocks = new List<string>();
        var paragraph = "";
        void EndParagraph()
        {
            var text = Regex.Replace(paragraph, @"\s+", " ").Trim();
            blocks.Add(Regex.Replace(Regex.Replace(text, @"^(?=[#+=:@-])", @"\"), @"^(\d+)([.)] )", @"$1\$2"));
            paragraph = "";
        }

        foreach (var node in element.Nodes())
        {
            if (node is XElement child && Block(child) is { } block)
            {
                EndParagraph();
                blocks.Add(block);
                continue;
            }
            // Authors part paragraphs with blank lines as often as with <para>.
            var parts = Regex.Split(Inline(node), @"\n\s*\n");
            for (var at = 0; at < parts.Length; at++)
            {
                if (at > 0) EndParagraph();
                paragraph += parts[at];
            }
        }
        EndParagraph();
        return string.Join("\n\n", blocks.Where(block => block != ""));
    }

    string? Block(XElement element) =>
        element.Name.LocalName switch
        {
            "para" or "p" or "note" or "example" or "remarks" => Convert(element),
            "br" => "",
            "code" or "pre" when element.Value.Trim() == "" => "",
            "code" or "pre" when element.Value.Contains('\n') || element.Parent!.Value.Trim() == element.Value.Trim() => Fence(element),
            "list" or "ul" or "ol" => List(element),
            _ => null,
        };

    string Inline(XNode node) =>
        node switch
        {
            XText text => Escape(text.Value),
            XElement element => element.Name.LocalName switch
            {
                "see" or "seealso" or "a" => Link(element, element.Value),
                "paramref" or "typeparamref" => Code((string?)element.Attribute("name") ?? ""),
                "c" or "code" or "tt" or "pre" => element.Elements().Any() ? Content(element) : Code(element.Value),
                "b" or "strong" => Emphasize(element, "**"),
                "i" or "em" => Emphasize(element, "*"),
                _ => Content(element),
            },
            _ => "",
        };

    string Content(XElement element) => string.Concat(element.Nodes().Select(Inline));

    string Emphasize(XElement element, string mark) => Regex.Replace(Content(element), @"(?s)\S.*\S|\S", $"{mark}$0{mark}");

    static string Escape(string text) => Regex.Replace(text, @"[\\`*_\[\]<>{}|~&]", @"\$0");

    static string Code(string text)
    {
        var code = Regex.Replace(text, @"\s+", " ").Trim();
        return code == "" ? "" : code.Contains('`') ? $"`` {code} ``" : $"`{code}`";
    }

    public string Link(XElement element, string content)
    {
        var label = Regex.Replace(content, @"\s+", " ").Trim();
        if ((string?)element.Attribute("langword") is { } word) return Code(word);
        if ((string?)element.Attribute("href") is { } url)
        {
            var text = Escape(label == "" ? url : label);
            return Regex.IsMatch(url, @"^https?://[^<>\s]+$") ? $"[{text}](<{url}>)" : text;
        }

        var cref = (string?)element.Attribute("cref") ?? "";
        var symbol = DocumentationCommentId.GetFirstSymbolForDeclarationId(cref, compilation);
        var (name, id) = symbol switch
        {
            INamedTypeSymbol type => (Signatures.Name(type), type.Id()),
            IMethodSymbol { MethodKind: MethodKind.Constructor } => (Signatures.Name(symbol.ContainingType), MemberId(symbol)),
            { ContainingType: { } owner } => ($"{Signatures.Name(owner)}.{Signatures.MemberName(symbol)}", MemberId(symbol)),
            _ => (Unresolved(cref), null),
        };
        if (id is null) return label == "" ? Code(name) : Escape(label);
        return $"«{(label == "" ? name : label).Replace("|", "")}|{id}»";
    }

    static string MemberId(ISymbol member) => $"{member.ContainingType.Id()}#{Signatures.MemberName(member)}";

    /// <summary><c>!:Acme.Pair{A,B}</c> becomes <c>Pair&lt;A, B&gt;</c>.</summary>
    static string Unresolved(string cref)
    {
        var name = Regex.Replace(cref, @"^\w+:|^!:|`+\d+|\(.*", "");
        if (!cref.StartsWith("N:")) name = Regex.Replace(name, @"\w+\.", "");
        return Regex.Replace(name.Replace('{', '<').Replace('}', '>'), @",\s*", ", ");
    }

    static string Fence(XElement element)
    {
        var lines = element.Value.ReplaceLineEndings("\n").TrimEnd().Split('\n').SkipWhile(string.IsNullOrWhiteSpace).ToList();
        var indent = lines.Where(line => line.Trim() != "").Min(line => line.Length - line.TrimStart().Length);
        var marker = element.Value.Contains("```") ? "``````" : "```";
        var language = Regex.Match((string?)element.Attribute("language") ?? (string?)element.Attribute("lang") ?? "csharp", @"[\w#+]*");
        return $"{marker}{language}\n{string.Join('\n', lines.Select(line => line.Length > indent ? line[indent..] : ""))}\n{marker}";
    }

    string List(XElement list)
    {
        var type = (string?)list.Attribute("type");
        if (type == "table" && list.Element("listheader") is { } header)
        {
            var rows = list.Elements("item").Prepend(header).Select(row => row.HasElements ? row.Elements().Select(Convert).ToList() : [Convert(row)]).ToList();
            var width = rows.Max(row => row.Count);
            rows[0].AddRange(Enumerable.Repeat("", width - rows[0].Count));
            rows.Insert(1, [.. Enumerable.Repeat("---", width)]);
            return string.Join('\n', rows.Select(row => $"| {string.Join(" | ", row).Replace('\n', ' ')} |"));
        }

        var bullet = type == "number" || list.Name == "ol" ? "1. " : "- ";
        string Item(XElement item) =>
            item.Element("term") is { } term && item.Element("description") is { } text ? $"**{Convert(term)}**: {Convert(text)}" : Convert(item.Element("description") ?? item);
        var items = list.Elements().Where(item => item.Name != "listheader");
        return string.Join('\n', items.Select(item => bullet + Item(item).Replace("\n", "\n" + new string(' ', bullet.Length))));
    }
}
