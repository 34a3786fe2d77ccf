using System.Diagnostics.CodeAnalysis;

namespace Acme.Shapes;

/// <summary>Something with an <see cref="Area"/>.</summary>
public interface IShape
{
    /// <summary>The size of the surface, never <see langword="null"/> or &lt; 0.</summary>
    double Area { get; }

    /// <summary>Grows it by <paramref name="factor"/>.</summary>
    /// <param name="factor">How much.</param>
    /// <returns>A new shape.</returns>
    /// <exception cref="ArgumentException">The factor is negative.</exception>
    IShape Scale(double factor);
}

/// <summary>The base of all shapes. Two of them make a <see cref="Pair{A,B}"/>.</summary>
/// <remarks>
/// Keep in mind:
/// <list type="number">
/// <item><description>Sizes are in *points*.</description></item>
/// <item><term>Origin</term><description>top left.</description></item>
/// </list>
/// <list type="table">
/// <listheader><term>Unit</term><description>Points</description></listheader>
/// <item><term>Inch</term><description>72</description></item>
/// </list>
/// <code>
/// if (shape.Area > 1)
///     Draw(shape);
/// </code>
/// </remarks>
public abstract class Shape : IShape
{
    public const int MaxCorners = 12;

    /// <inheritdoc/>
    public abstract double Area { get; }

    public string? Label { get; protected set; }

    public event EventHandler<Sides>? Touched;

    /// <inheritdoc/>
    /// <returns>The same shape.</returns>
    public IShape Scale(double factor) => this;

    protected virtual void OnDraw() { }

    internal void Secret() { }
}

public sealed class Circle : Shape
{
    public Circle() { }

    public Circle(double radius, Sides open = Sides.Left | Sides.Right) => Radius = radius;

    /// <inheritdoc/>
    public override double Area => 3 * Radius * Radius;

    public double Radius { get; init; } = 1.5;

    public Guid Key { get; set; } = Guid.NewGuid();

    public string this[int corner] => "";

    [Obsolete("Use Radius.")]
    public double Size() => Radius;

    public static Circle operator +(Circle left, Circle right) => new(left.Radius + right.Radius);

    public static implicit operator Circle(double radius) => new(radius);

    public readonly struct Arc;
}

/// <summary>Two things.</summary>
/// <typeparam name="A">The first.</typeparam>
/// <typeparam name="B">The second.</typeparam>
public record Pair<A, B>(A First, B? Second)
    where A : IShape, new()
    where B : class;

[Flags]
public enum Sides : byte
{
    None = 0,

    /// <summary>Where lines start.</summary>
    Left = 1,
    Right = 2,
}

public delegate T Measure<out T>(IShape shape);

public static class ShapeExtensions
{
    public static bool TryAs<T>(this IShape shape, [NotNullWhen(true)] out T? result)
        where T : class => (result = shape as T) is not null;
}

/// <summary>Asks for a generated method.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct)]
public sealed class DescribeAttribute(string text) : Attribute
{
    public string Text { get; set; } = text;

    public Sides OpenSides { get; set; } = Sides.Left | Sides.Right;

    public bool Experimental { get; set; }
}

public class Unfinished
{
    public class Part;
}
