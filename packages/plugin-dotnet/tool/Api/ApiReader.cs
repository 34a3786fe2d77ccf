namespace Mapdocs;

sealed class ApiReader(XmlDocs? docs, Defaults? defaults)
{
    public static ApiType[] Read(ApiRequest request)
    {
        var project = Project.Load(request.Project);
        var compilation = CSharpCompilation.Create("Api", references: project.References);
        var reader = new ApiReader(request.XmlDocs ? new XmlDocs(compilation) : null, request.Defaults ? new Defaults(project) : null);
        return
        [
            .. project
                .References.Where(reference => request.Assemblies.Contains(reference.Name()))
                .Select(compilation.GetAssemblyOrModuleSymbol)
                .OfType<IAssemblySymbol>()
                .SelectMany(assembly => TypesIn(assembly.GlobalNamespace))
                .Select(reader.Describe)
                .OrderBy(type => type.Id, StringComparer.Ordinal),
        ];
    }

    static IEnumerable<INamedTypeSymbol> TypesIn(INamespaceOrTypeSymbol container) =>
        container
            .GetMembers()
            .SelectMany(member =>
                member switch
                {
                    INamespaceSymbol space => TypesIn(space),
                    INamedTypeSymbol { CanBeReferencedByName: true } type when IsVisible(type) => TypesIn(type).Prepend(type),
                    _ => [],
                }
            );

    public static bool IsVisible(ISymbol symbol) =>
        symbol.DeclaredAccessibility switch
        {
            Accessibility.Public => true,
            Accessibility.Protected or Accessibility.ProtectedOrInternal => !symbol.ContainingType.IsSealed,
            _ => false,
        };

    static string? KindOf(ISymbol member) =>
        member switch
        {
            { IsImplicitlyDeclared: true } or { ContainingType.TypeKind: TypeKind.Delegate } => null,
            IFieldSymbol { ContainingType.TypeKind: TypeKind.Enum } field => field.IsConst ? "value" : null,
            _ when member.Attribute("CompilerGeneratedAttribute") is not null => null,
            IFieldSymbol => "field",
            IPropertySymbol => "property",
            IEventSymbol => "event",
            IMethodSymbol { MethodKind: MethodKind.Constructor } => "constructor",
            IMethodSymbol { MethodKind: MethodKind.UserDefinedOperator or MethodKind.Conversion } => "operator",
            IMethodSymbol { MethodKind: MethodKind.Ordinary, CanBeReferencedByName: true } => "method",
            _ => null,
        };

    ApiType Describe(INamedTypeSymbol type)
    {
        var values = defaults?.Of(type) ?? [];
        var members = type.GetMembers().Where(member => IsVisible(member) && KindOf(member) is not null);
        var bases = type.TypeKind == TypeKind.Class ? type.Bases().Reverse() : [];
        return new ApiType(
            type.Id(),
            Signatures.Name(type),
            Signatures.Keyword(type),
            type.ContainingNamespace.IsGlobalNamespace ? "" : $"{type.ContainingNamespace}",
            type.ContainingAssembly.Name,
            Signatures.OfType(type),
            type.TypeParameters.Select(parameter => parameter.Name).OrNull(),
            type.DelegateInvokeMethod?.Parameters.Select(parameter => parameter.Name).OrNull(),
            bases.Where(parent => parent.SpecialType != SpecialType.System_Object).Select(Signatures.Reference).OrNull(),
            Signatures.InterfacesOf(type).Select(Signatures.Reference).OrNull(),
            UsageOf(type),
            ObsoleteMessage(type),
            docs?.Of(type),
            [.. members.Select(member => Describe(member, values.GetValueOrDefault(member.Name)))]
        );
    }

    ApiMember Describe(ISymbol member, string? defaultValue)
    {
        var method = member as IMethodSymbol;
        var kind = KindOf(member)!;
        var extended = method is { IsExtensionMethod: true } ? method.Parameters[0].Type as INamedTypeSymbol : null;
        return new ApiMember(
            Signatures.MemberName(member),
            kind,
            kind == "operator" ? member.Name : null,
            Signatures.OfMember(member),
            Signatures.Overload(member),
            method?.TypeParameters.Select(parameter => parameter.Name).OrNull(),
            member.Parameters().Select(parameter => parameter.Name).OrNull(),
            defaultValue,
            extended?.Id(),
            ObsoleteMessage(member),
            docs?.Of(member)
        );
    }

    static string? ObsoleteMessage(ISymbol symbol) =>
        symbol.Attribute("ObsoleteAttribute") is { } obsolete ? $"{obsolete.ConstructorArguments.FirstOrDefault().Value}" : null;

    static Usage? UsageOf(INamedTypeSymbol type)
    {
        if (!type.IsAttribute()) return null;
        var usage = type.Bases().Prepend(type).Select(owner => owner.Attribute("AttributeUsageAttribute")).FirstOrDefault(found => found is not null);
        var targets = (AttributeTargets)(usage?.ConstructorArguments[0].Value as int? ?? (int)AttributeTargets.All);
        bool? Flag(string name) => usage?.NamedArguments.FirstOrDefault(argument => argument.Key == name).Value.Value as bool?;
        return new Usage(targets.ToString().Split(", "), Flag("AllowMultiple") ?? false, Flag("Inherited") ?? true);
    }
}
