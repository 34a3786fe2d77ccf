namespace Mapdocs;

/// <summary>Writes the declaration of a type as C#.</summary>
static class TypeSignatures
{
    public static string Kind(INamedTypeSymbol type) =>
        type switch
        {
            { IsRecord: true, IsReferenceType: true } => "record",
            { TypeKind: TypeKind.Struct } => "struct",
            _ => $"{type.TypeKind}".ToLowerInvariant(),
        };

    /// <summary>Metadata lists inherited interfaces too; these are the ones that a declaration needs.</summary>
    public static IEnumerable<INamedTypeSymbol> InterfacesOf(INamedTypeSymbol type)
    {
        var visible = type.Interfaces.Where(Surface.IsVisible).ToList();
        bool IsInherited(INamedTypeSymbol contract) => visible.Any(other => other.AllInterfaces.Contains(contract, SymbolEqualityComparer.Default));
        return visible.Where(contract => !IsInherited(contract) && !Records.IsImplied(type, contract));
    }

    public static string Of(INamedTypeSymbol type)
    {
        var access = SyntaxFacts.GetText(type.DeclaredAccessibility);
        var name = type.Arity == 0 ? type.Name : $"{type.Name}<{string.Join(", ", type.TypeParameters.Select(WithVariance))}>";
        var constraints = Signatures.Constraints(type);
        if (type.DelegateInvokeMethod is { } invoke)
            return Signatures.WithParameters($"{access} delegate {Signatures.Reference(invoke.ReturnType)} {name}", invoke) + constraints;

        var head = $"{access} {Modifiers(type)}{Kind(type)} {name}";
        if (Records.PrimaryConstructor(type) is { } constructor) head = Signatures.WithParameters(head, constructor);
        var parents = Parents(type);
        var gap = parents == "" || Signatures.Fits(head + parents) ? "" : "\n   ";
        return Signatures.Attributes(type, "\n") + head + gap + parents + constraints;
    }

    static string Modifiers(INamedTypeSymbol type) =>
        type switch
        {
            { TypeKind: TypeKind.Struct } => StructModifiers(type),
            { TypeKind: not TypeKind.Class } => "",
            { IsStatic: true } => "static ",
            { IsAbstract: true } => "abstract ",
            _ => type.IsSealed ? "sealed " : "",
        };

    static string StructModifiers(INamedTypeSymbol type)
    {
        var modifiers = "";
        if (type.IsReadOnly) modifiers += "readonly ";
        if (type.IsRefLikeType) modifiers += "ref ";
        if (Records.IsRecord(type)) modifiers += "record ";
        return modifiers;
    }

    static string Parents(INamedTypeSymbol type)
    {
        var parents = InterfacesOf(type).ToList();
        var first = type.EnumUnderlyingType ?? (type.TypeKind == TypeKind.Class ? type.BaseType : null);
        if (first is { SpecialType: not (SpecialType.System_Object or SpecialType.System_Int32) }) parents.Insert(0, first);
        return parents.Count == 0 ? "" : $" : {string.Join(", ", parents.Select(Signatures.Reference))}";
    }

    static string WithVariance(ITypeParameterSymbol parameter) =>
        parameter.Variance == VarianceKind.None ? parameter.Name : $"{parameter.Variance.ToString().ToLowerInvariant()} {parameter.Name}";
}
