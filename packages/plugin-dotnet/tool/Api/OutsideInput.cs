using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.Loader;

namespace Mapdocs;

/// <summary>
/// Follows IL to find the values that come from outside the library: the machine, the clock or chance. Running the code
/// cannot tell, since it runs on one machine. Any call of the framework counts as outside, unless it is known to be pure.
/// </summary>
sealed class OutsideInput(AssemblyLoadContext library, Type owner)
{
    /// <summary>This limit ends a recursion, and keeps the analysis within the stack.</summary>
    const int MaxCalls = 1000;

    static readonly Type[] PureTypes =
    [
        typeof(object), typeof(string), typeof(decimal), typeof(Array), typeof(Attribute), typeof(Math), typeof(TimeSpan), typeof(Nullable<>),
        typeof(ArgumentException), typeof(ArgumentNullException), typeof(ArgumentOutOfRangeException), typeof(Timeout),
    ];

    /// <summary>The fields and local variables that may hold outside input.</summary>
    readonly HashSet<object> tainted = [];
    readonly HashSet<Type> initialized = [];
    int calls;

    /// <summary>Notes what the method fills from outside, and tells whether its result may come from there.</summary>
    public bool Reaches(MethodBase method, bool hasTaintedArgument = false)
    {
        if (!IsInLibrary(method)) return hasTaintedArgument || !IsPure(method);
        if (method.GetMethodBody() is null || ++calls > MaxCalls) return true;

        var call = calls;
        // What runs before this offset depends on outside input, through an argument or a condition.
        var taintedUntil = hasTaintedArgument ? int.MaxValue : 0;
        var isTainted = hasTaintedArgument;
        var taintsResult = false;
        // What the current statement writes, or passes as `out` or `ref`.
        var written = new List<object>();
        Instruction? previous = null;
        foreach (var step in Instruction.In(method))
        {
            if (previous is not null && StartsStatement(previous, step.Code))
            {
                isTainted = step.Offset < taintedUntil;
                written = [];
            }
            previous = step;

            if (VariableOf(step, call) is { } variable)
            {
                if (step.IsStore || step.TakesAddress) written.Add(variable);
                if (!step.IsStore && IsTainted(step.Member as FieldInfo, variable)) isTainted = true;
            }
            if (step is { Member: MethodBase callee, Code.FlowControl: FlowControl.Call })
            {
                var called = step.Code == OpCodes.Callvirt ? Override(callee) : callee;
                if (Reaches(called, isTainted)) isTainted = true;
            }
            if (!isTainted) continue;

            tainted.UnionWith(written);
            if (step.Code == OpCodes.Ret) taintsResult = true;
            // A loop's condition comes after its body, and an early return decides whether all the rest runs.
            if (step.Target <= step.Offset && !hasTaintedArgument) return Reaches(method, true);
            if (step.Code == OpCodes.Ret || step.Code == OpCodes.Starg_S) taintedUntil = int.MaxValue;
            if (step.Code.FlowControl is FlowControl.Branch or FlowControl.Cond_Branch) taintedUntil = Math.Max(taintedUntil, step.Target);
        }
        return taintsResult;
    }

    /// <summary>Returns a key for the field or the local variable that an instruction names. Each call has locals of its own.</summary>
    static object? VariableOf(Instruction step, int call)
    {
        if (step.Member is FieldInfo field) return (field.Module, field.MetadataToken);
        if (step.Local is { } local) return (call, local);
        return null;
    }

    /// <summary>In the midst of an expression, an object initializer stores too, but goes on with the object and not with <c>this</c>.</summary>
    static bool StartsStatement(Instruction previous, OpCode next)
    {
        var returnsNothing = previous.Member is MethodInfo method ? method.ReturnType == typeof(void) : previous.Member is ConstructorInfo;
        var leavesNothing = previous.IsStore || previous.Code == OpCodes.Nop || (returnsNothing && previous.Code != OpCodes.Newobj);
        return leavesNothing && (next == OpCodes.Ldarg_0 || previous.Code == OpCodes.Stsfld);
    }

    /// <summary>A base constructor may call a method that the object's own type overrides.</summary>
    MethodBase Override(MethodBase callee)
    {
        if (callee is not MethodInfo { IsVirtual: true } method) return callee;
        var own = owner.GetMethods(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);
        return own.FirstOrDefault(candidate => candidate.GetBaseDefinition().HasSameMetadataDefinitionAs(method.GetBaseDefinition())) ?? callee;
    }

    bool IsInLibrary(MemberInfo member) => AssemblyLoadContext.GetLoadContext(member.Module.Assembly) == library;

    bool IsTainted(FieldInfo? field, object variable)
    {
        if (field is not null && !IsInLibrary(field)) return !IsPure(field);
        if (field is { IsStatic: true, DeclaringType: { TypeInitializer: { } initializer } type } && initialized.Add(type)) Reaches(initializer);
        return tainted.Contains(variable);
    }

    static bool IsPure(MemberInfo member)
    {
        var type = member.DeclaringType!;
        if (type.IsGenericType) type = type.GetGenericTypeDefinition();
        if (member.Name == nameof(GetHashCode) || type == typeof(nint) || type == typeof(nuint)) return false;
        return type.IsPrimitive || PureTypes.Contains(type) || type.Namespace is "System.Collections.Generic";
    }
}
