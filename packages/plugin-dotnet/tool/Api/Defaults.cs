using System.Reflection;

namespace Mapdocs;

/// <summary>Finds the defaults of settable properties by making an object and reading them.</summary>
sealed class Defaults(Project project)
{
    readonly IsolatedContext context = new(project.RuntimeAssemblies);

    public Dictionary<string, string> Of(INamedTypeSymbol symbol)
    {
        var settable = symbol
            .GetMembers()
            .OfType<IPropertySymbol>()
            .Where(property => property is { IsStatic: false, IsIndexer: false, IsRequired: false, SetMethod.DeclaredAccessibility: Accessibility.Public })
            .Select(property => property.Name)
            .ToList();
        if (settable.Count == 0 || symbol.TypeKind != TypeKind.Class || symbol.IsAbstract) return [];

        // What differs between two objects comes from an argument, a clock or chance, and is no default.
        var first = Try(() => Create(symbol, 1));
        var second = Try(() => Create(symbol, 2));
        if (first is null || second is null) return [];
        var candidates = Try(() => WithoutOutsideInput(first.GetType(), settable)) ?? [];
        return candidates
            .Select(name => (name, value: Try(() => Read(first, name))))
            .Where(entry => entry.value is not null && entry.value == Try(() => Read(second, entry.name)))
            .ToDictionary(entry => entry.name, entry => entry.value!);
    }

    /// <summary>What is the same for two objects may still differ on another machine.</summary>
    List<string> WithoutOutsideInput(Type type, List<string> names)
    {
        var outside = new OutsideInput(context, type);
        // Following the constructor notes the fields that it fills from outside.
        outside.Reaches(ShortestConstructor(type)!);
        return [.. names.Where(name => Property(type, name).GetMethod is { } getter && !outside.Reaches(getter))];
    }

    static ConstructorInfo? ShortestConstructor(Type type) => type.GetConstructors().MinBy(candidate => candidate.GetParameters().Length);

    static PropertyInfo Property(Type type, string name) => type.GetProperty(name, BindingFlags.Public | BindingFlags.Instance | BindingFlags.DeclaredOnly)!;

    // The library's code may throw anything, which only means that no default is known.
    static T? Try<T>(Func<T?> action)
        where T : class
    {
        try
        {
            return action();
        }
        catch (Exception)
        {
            return null;
        }
    }

    /// <summary>Only an attribute gets made-up arguments: another constructor might act on them.</summary>
    object? Create(INamedTypeSymbol symbol, int variant)
    {
        var type = context.LoadFromAssemblyName(new AssemblyName(symbol.ContainingAssembly.Name)).GetType(symbol.RuntimeName())!;
        if (type.IsGenericTypeDefinition)
        {
            var typeArgument = variant == 1 ? typeof(object) : typeof(int);
            type = type.MakeGenericType([.. type.GetGenericArguments().Select(_ => typeArgument)]);
        }
        var constructor = ShortestConstructor(type);
        if (constructor is null || (constructor.GetParameters().Length > 0 && !symbol.IsAttribute())) return null;
        return constructor.Invoke([.. constructor.GetParameters().Select(parameter => Sample(parameter.ParameterType, variant))]);
    }

    static object Sample(Type type, int variant)
    {
        if (type == typeof(Type)) return variant == 1 ? typeof(object) : typeof(string);
        if (type == typeof(bool)) return variant == 1;
        if (type.IsEnum) return Enum.ToObject(type, variant - 1);
        if (!type.IsArray) return Convert.ChangeType(variant, type);
        var array = Array.CreateInstance(type.GetElementType()!, 1);
        array.SetValue(Sample(type.GetElementType()!, variant), 0);
        return array;
    }

    static string? Read(object owner, string name) =>
        Property(owner.GetType(), name).GetValue(owner) switch
        {
            null => "null",
            Enum value when !char.IsLetter($"{value}"[0]) => $"({value.GetType().Name}){value:D}",
            Enum value => string.Join(" | ", $"{value}".Split(", ").Select(member => $"{value.GetType().Name}.{member}")),
            TimeSpan span => FormattableString.Invariant($"TimeSpan.FromSeconds({span.TotalSeconds})"),
            var value => SymbolDisplay.FormatPrimitive(value, quoteStrings: true, useHexadecimalNumbers: false),
        };
}
