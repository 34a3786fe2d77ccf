namespace Mapdocs;

/// <summary>Metadata has no mark for a record struct or a positional record. The members that the compiler added give them away.</summary>
static class Records
{
    static IMethodSymbol? Generated(INamedTypeSymbol type, string name) =>
        type.GetMembers(name).OfType<IMethodSymbol>().FirstOrDefault(method => method.IsCompilerGenerated());

    public static bool IsRecord(INamedTypeSymbol type) => type.IsRecord || Generated(type, "op_Equality") is not null;

    public static IMethodSymbol? PrimaryConstructor(INamedTypeSymbol type)
    {
        if (Generated(type, "Deconstruct") is not { } deconstruct) return null;
        static IEnumerable<string> Shape(IMethodSymbol method) => method.Parameters.Select(parameter => $"{parameter.Type} {parameter.Name}");
        return type.InstanceConstructors.FirstOrDefault(constructor => Shape(constructor).SequenceEqual(Shape(deconstruct)));
    }

    /// <summary>Every record implements <c>IEquatable</c> of itself, without saying so.</summary>
    public static bool IsImplied(INamedTypeSymbol type, INamedTypeSymbol contract) =>
        IsRecord(type) && contract.Id() == "System.IEquatable-1" && SymbolEqualityComparer.Default.Equals(contract.TypeArguments[0], type);
}
