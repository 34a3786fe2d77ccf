using System.Text.RegularExpressions;

namespace Mapdocs;

/// <summary>Writes declarations as C#, with each type as «Name|id».</summary>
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
            IMethodSymbol { MethodKind: MethodKind.Constructor } => member.ContainingType.Name,
            IMethodSymbol { MethodKind: MethodKind.Conversion } => member.Name == "op_Implicit" ? "implicit operator" : "explicit operator",
            IMethodSymbol { MethodKind: MethodKind.UserDefinedOperator } => Name(member),
            _ => member.MetadataName,
        };

    /// <summary>What tells overloads apart: <c>(string, int)</c>.</summary>
    public static string? Overload(ISymbol member)
    {
        if (member is not (IMethodSymbol or IPropertySymbol { IsIndexer: true })) return null;
        var generics = member is IMethodSymbol { Arity: > 0 } method ? $"<{string.Join(", ", method.TypeParameters)}>" : "";
        return $"{generics}({string.Join(", ", member.Parameters().Select(parameter => Name(parameter.Type)))})";
    }

    public static string Keyword(INamedTypeSymbol type) =>
        type.IsRecord && type.IsReferenceType ? "record" : type.TypeKind == TypeKind.Struct ? "struct" : $"{type.TypeKind}".ToLowerInvariant();

    /// <summary>Metadata lists inherited interfaces too; these are the ones that a declaration needs.</summary>
    public static IEnumerable<INamedTypeSymbol> InterfacesOf(INamedTypeSymbol type) =>
        type.Interfaces.Where(ApiReader.IsVisible)
            .Where(candidate => !type.Interfaces.Where(ApiReader.IsVisible).Any(other => other.AllInterfaces.Contains(candidate, SymbolEqualityComparer.Default)));

    public static string OfType(INamedTypeSymbol type)
    {
        var access = SyntaxFacts.GetText(type.DeclaredAccessibility);
        var generics = type.Arity == 0 ? "" : $"<{string.Join(", ", type.TypeParameters.Select(WithVariance))}>";
        if (type.DelegateInvokeMethod is { } invoke)
            return WithParameters($"{access} delegate {Reference(invoke.ReturnType)} {type.Name}{generics}", invoke) + Constraints(type);

        var modifiers = type switch
        {
            { TypeKind: TypeKind.Struct } => (type.IsReadOnly ? "readonly " : "") + (type.IsRefLikeType ? "ref " : ""),
            { TypeKind: not TypeKind.Class } => "",
            { IsStatic: true } => "static ",
            { IsAbstract: true } => "abstract ",
            _ => type.IsSealed ? "sealed " : "",
        };
        var parent = type.EnumUnderlyingType ?? (type.TypeKind == TypeKind.Class ? type.BaseType : null);
        var parents = InterfacesOf(type).ToList();
        if (parent is { SpecialType: not (SpecialType.System_Object or SpecialType.System_Int32) }) parents.Insert(0, parent);
        var head = $"{access} {modifiers}{Keyword(type)} {type.Name}{generics}";
        var list = parents.Count == 0 ? "" : $" : {string.Join(", ", parents.Select(Reference))}";
        return Attributes(type, "\n") + head + (Fits(head + list) ? "" : "\n   ") + list + Constraints(type);
    }

    public static string OfMember(ISymbol member)
    {
        if (member is IFieldSymbol { ContainingType.TypeKind: TypeKind.Enum } value) return $"{value.Name} = {value.ConstantValue}";
        var head = Write(member.ToDisplayParts(Full));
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

    static string WithVariance(ITypeParameterSymbol parameter) =>
        parameter.Variance == VarianceKind.None ? parameter.Name : $"{parameter.Variance.ToString().ToLowerInvariant()} {parameter.Name}";

    static bool Fits(string text) => Regex.Replace(text, @"«|\|[^«»|]*»", "").Length <= LineWidth;

    static string Parameter(IParameterSymbol parameter)
    {
        var text = Attributes(parameter, " ") + Write(parameter.ToDisplayParts(Full.AddMemberOptions(SymbolDisplayMemberOptions.IncludeContainingType)));
        if (parameter is not { HasExplicitDefaultValue: true, Type.TypeKind: TypeKind.Enum }) return text;
        // Roslyn writes a negative value of a flags enum as a cast, even if it has a name.
        var fields = parameter.Type.GetMembers().OfType<IFieldSymbol>();
        var named = fields.FirstOrDefault(field => Equals(field.ConstantValue, parameter.ExplicitDefaultValue));
        return named is null ? text : $"{text[..text.LastIndexOf(" = ")]} = {Reference(parameter.Type)}.{named.Name}";
    }

    static string WithParameters(string head, ISymbol member, string brackets = "()")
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
            if (method is null || !ApiReader.IsVisible(method)) return "";
            var same = method.DeclaredAccessibility == property.DeclaredAccessibility;
            return same ? $"{word}; " : $"{SyntaxFacts.GetText(method.DeclaredAccessibility)} {word}; ";
        }
        var setter = property.SetMethod is { IsInitOnly: true } ? "init" : "set";
        return $" {{ {Accessor(property.GetMethod, "get")}{Accessor(property.SetMethod, setter)}}}";
    }

    static string Constraints(ISymbol symbol) =>
        Write(
                symbol
                    .ToDisplayParts(Full.AddGenericsOptions(SymbolDisplayGenericsOptions.IncludeTypeConstraints))
                    .SkipWhile(part => part.Kind != SymbolDisplayPartKind.Keyword || $"{part}" != "where")
            )
            .Replace(" where ", "where ")
            .Replace("where ", "\n    where ");

    /// <summary>Only those that change what a caller writes or may rely on.</summary>
    static string Attributes(ISymbol symbol, string separator) =>
        string.Concat(
            from attribute in symbol.GetAttributes()
            let name = Regex.Replace(attribute.AttributeClass?.Name ?? "", "Attribute$", "")
            where Regex.IsMatch(name, "^(Flags|Conditional|(Not|Maybe|Allow|Disallow)Null.*|Caller.*)$")
            let arguments = string.Join(", ", attribute.ConstructorArguments.Select(argument => argument.ToCSharpString()))
            select $"[{name}{(arguments == "" ? "" : $"({arguments})")}]{separator}"
        );
}
