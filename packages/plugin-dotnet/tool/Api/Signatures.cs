using System.Text.RegularExpressions;

namespace Mapdocs;

/// <summary>Writes the declarations of members as C#, with each type as «Name|id».</summary>
static class Signatures
{
    const int LineWidth = 80;

    static readonly SymbolDisplayFormat Short = new(
        typeQualificationStyle: SymbolDisplayTypeQualificationStyle.NameAndContainingTypes,
        genericsOptions: SymbolDisplayGenericsOptions.IncludeTypeParameters,
        miscellaneousOptions: SymbolDisplayMiscellaneousOptions.UseSpecialTypes
            | SymbolDisplayMiscellaneousOptions.EscapeKeywordIdentifiers
            | SymbolDisplayMiscellaneousOptions.AllowDefaultLiteral
    );

    static readonly SymbolDisplayFormat Full = Short
        .AddMiscellaneousOptions(SymbolDisplayMiscellaneousOptions.IncludeNullableReferenceTypeModifier)
        .WithKindOptions(SymbolDisplayKindOptions.IncludeMemberKeyword)
        .WithMemberOptions(
            SymbolDisplayMemberOptions.IncludeAccessibility
                | SymbolDisplayMemberOptions.IncludeModifiers
                | SymbolDisplayMemberOptions.IncludeType
                | SymbolDisplayMemberOptions.IncludeRef
                | SymbolDisplayMemberOptions.IncludeConstantValue
        )
        .WithParameterOptions(
            SymbolDisplayParameterOptions.IncludeParamsRefOut
                | SymbolDisplayParameterOptions.IncludeType
                | SymbolDisplayParameterOptions.IncludeName
                | SymbolDisplayParameterOptions.IncludeDefaultValue
        );

    static readonly SymbolDisplayFormat Explicit = Full.AddMemberOptions(SymbolDisplayMemberOptions.IncludeExplicitInterface)
        .RemoveMemberOptions(SymbolDisplayMemberOptions.IncludeAccessibility);

    static string Write(IEnumerable<SymbolDisplayPart> parts) =>
        string.Concat(
            parts.Select(part =>
                part is { Symbol: INamedTypeSymbol type, Kind: not SymbolDisplayPartKind.Keyword } ? $"«{part}|{type.Id()}»" : $"{part}"
            )
        );

    public static string Name(ISymbol symbol) => symbol.ToDisplayString(Short);

    public static string Reference(ITypeSymbol type) => Write(type.ToDisplayParts(Full));

    public static string MemberName(ISymbol member) =>
        member switch
        {
            _ when Surface.Implemented(member) is { } original => $"{Name(original.ContainingType)}.{MemberName(original)}",
            IMethodSymbol { MethodKind: MethodKind.Constructor } => member.ContainingType.Name,
            IMethodSymbol { MethodKind: MethodKind.Conversion } => member.Name == "op_Implicit" ? "implicit operator" : "explicit operator",
            IMethodSymbol { MethodKind: MethodKind.UserDefinedOperator } => Name(member),
            _ => member.MetadataName,
        };

    /// <summary>Writes what tells overloads apart, such as <c>(string, int)</c>.</summary>
    public static string? Overload(ISymbol member)
    {
        if (member is not (IMethodSymbol or IPropertySymbol { IsIndexer: true })) return null;
        var generics = member is IMethodSymbol { Arity: > 0 } method ? $"<{string.Join(", ", method.TypeParameters)}>" : "";
        return $"{generics}({string.Join(", ", member.Parameters().Select(parameter => Name(parameter.Type)))})";
    }

    public static string OfMember(ISymbol member)
    {
        if (member is IFieldSymbol { ContainingType.TypeKind: TypeKind.Enum } value) return $"{value.Name} = {value.ConstantValue}";
        var head = Write(member.ToDisplayParts(Surface.Implemented(member) is null ? Full : Explicit));
        if (member is IMethodSymbol { MethodKind: MethodKind.Constructor })
            head = $"{SyntaxFacts.GetText(member.DeclaredAccessibility)} {member.ContainingType.Name}";
        return member switch
        {
            IMethodSymbol method => WithParameters(head, method) + Constraints(method),
            IPropertySymbol { IsIndexer: true } indexer => WithParameters(head, indexer, "[]") + Accessors(indexer),
            IPropertySymbol property => head + Accessors(property),
            _ => head,
        };
    }

    /// <summary>The marks and the id of a reference are not shown, so they do not count.</summary>
    public static bool Fits(string text) => Regex.Replace(text, @"«|\|[^«»|]*»", "").Length <= LineWidth;

    static string Parameter(IParameterSymbol parameter)
    {
        var format = Full.AddMemberOptions(SymbolDisplayMemberOptions.IncludeContainingType);
        var text = Attributes(parameter, " ") + Write(parameter.ToDisplayParts(format));
        if (parameter is not { HasExplicitDefaultValue: true, Type.TypeKind: TypeKind.Enum }) return text;
        // Roslyn writes a negative value of a flags enum as a cast, even if it has a name.
        var fields = parameter.Type.GetMembers().OfType<IFieldSymbol>();
        var named = fields.FirstOrDefault(field => Equals(field.ConstantValue, parameter.ExplicitDefaultValue));
        return named is null ? text : $"{text[..text.LastIndexOf(" = ")]} = {Reference(parameter.Type)}.{named.Name}";
    }

    public static string WithParameters(string head, ISymbol member, string brackets = "()")
    {
        var parameters = member.Parameters().Select(Parameter).ToList();
        if (member is IMethodSymbol { IsExtensionMethod: true }) parameters[0] = $"this {parameters[0]}";
        var line = $"{head}{brackets[0]}{string.Join(", ", parameters)}{brackets[1]}";
        return Fits(line) || parameters.Count == 0 ? line : $"{head}{brackets[0]}\n    {string.Join(",\n    ", parameters)}{brackets[1]}";
    }

    static string Accessors(IPropertySymbol property)
    {
        string Accessor(IMethodSymbol? method, string word)
        {
            if (method is null || (!Surface.IsVisible(method) && Surface.Implemented(property) is null)) return "";
            var same = method.DeclaredAccessibility == property.DeclaredAccessibility;
            return same ? $"{word}; " : $"{SyntaxFacts.GetText(method.DeclaredAccessibility)} {word}; ";
        }
        var setter = property.SetMethod is { IsInitOnly: true } ? "init" : "set";
        return $" {{ {Accessor(property.GetMethod, "get")}{Accessor(property.SetMethod, setter)}}}";
    }

    /// <summary>Puts each <c>where</c> clause on a line of its own.</summary>
    public static string Constraints(ISymbol symbol)
    {
        var parts = symbol.ToDisplayParts(Full.AddGenericsOptions(SymbolDisplayGenericsOptions.IncludeTypeConstraints));
        var clauses = parts.SkipWhile(part => part.Kind != SymbolDisplayPartKind.Keyword || $"{part}" != "where");
        return Regex.Replace(Write(clauses), "(^| )where ", "\n    where ");
    }

    /// <summary>Writes only the attributes that change what a caller writes or may rely on.</summary>
    public static string Attributes(ISymbol symbol, string separator) =>
        string.Concat(
            from attribute in symbol.GetAttributes()
            let name = Regex.Replace(attribute.AttributeClass?.Name ?? "", "Attribute$", "")
            where Regex.IsMatch(name, "^(Flags|Conditional|(Not|Maybe|Allow|Disallow)Null.*|Caller.*)$")
            let arguments = string.Join(", ", attribute.ConstructorArguments.Select(argument => argument.ToCSharpString()))
            select $"[{name}{(arguments == "" ? "" : $"({arguments})")}]{separator}"
        );
}
