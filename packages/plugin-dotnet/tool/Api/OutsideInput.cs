using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.Loader;

namespace Mapdocs;

/// <summary>
/// Follows IL to find the values that come from outside the library: the machine, the clock or chance. Running the code
/// cannot tell, since it runs on one machine. Any call of the framework counts as outside, unless it is known to be pure.
/// </summary>
sealed class OutsideInput(AssemblyLoadContext library)
{
    /// <summary>Ends recursion, and keeps it within the stack.</summary>
    const int MaxCalls = 1000;

    static readonly Type[] PureTypes =
    [
        typeof(object), typeof(string), typeof(decimal), typeof(Array), typeof(Attribute), typeof(Math), typeof(TimeSpan), typeof(Nullable<>),
        typeof(ArgumentException), typeof(ArgumentNullException), typeof(ArgumentOutOfRangeException), typeof(Timeout),
    ];

    readonly HashSet<(Module, int)> taintedFields = [];
    readonly HashSet<Type> initialized = [];
    int calls;

    /// <summary>Notes the fields that the method fills from outside, and tells whether its result may come from there.</summary>
    public bool Reaches(MethodBase method, bool isTainted = false)
    {
        if (!IsInLibrary(method)) return isTainted || !IsPure(method);
        if (method.GetMethodBody() is null || ++calls > MaxCalls) return true;

        var instructions = Instruction.In(method).ToList();
        // What runs before this offset depends on outside input: by an argument, a local variable or a condition.
        var taintedUntil = isTainted ? int.MaxValue : 0;
        var taintsResult = false;
        for (var at = 0; at < instructions.Count; at++)
        {
            var (offset, code, member, target) = instructions[at];
            if (at > 0 && StartsStatement(instructions[at - 1], code)) isTainted = offset < taintedUntil;

            if (member is MethodBase callee && code.FlowControl == FlowControl.Call) isTainted |= Reaches(callee, isTainted);
            else if (member is FieldInfo read && !IsStore(code)) isTainted |= IsTainted(read);
            else if (!isTainted) continue;
            else if (member is FieldInfo written) taintedFields.Add(Key(written));
            else if (code == OpCodes.Ret) taintsResult = true;
            else if (KeepsLocally(code)) taintedUntil = int.MaxValue;
            else if (code.FlowControl is FlowControl.Branch or FlowControl.Cond_Branch) taintedUntil = Math.Max(taintedUntil, target);
            // An early return decides whether all the rest runs.
            if (code == OpCodes.Ret && isTainted) taintedUntil = int.MaxValue;
        }
        return taintsResult;
    }

    static bool IsStore(OpCode code) => code == OpCodes.Stfld || code == OpCodes.Stsfld;

    static bool KeepsLocally(OpCode code) => code.Name!.StartsWith("stloc") || code.Name.StartsWith("starg") || code.Name.StartsWith("stind");

    /// <summary>In the midst of an expression, an object initializer stores too, but goes on with the object.</summary>
    static bool StartsStatement(Instruction previous, OpCode next)
    {
        var returnsNothing = previous.Member is MethodInfo method ? method.ReturnType == typeof(void) : previous.Member is ConstructorInfo;
        var leavesNothing = IsStore(previous.Code) || (returnsNothing && previous.Code != OpCodes.Newobj);
        return previous.Code == OpCodes.Stsfld || (leavesNothing && (next == OpCodes.Ldarg_0 || next == OpCodes.Nop || next == OpCodes.Ret));
    }

    static (Module, int) Key(FieldInfo field) => (field.Module, field.MetadataToken);

    bool IsInLibrary(MemberInfo member) => AssemblyLoadContext.GetLoadContext(member.Module.Assembly) == library;

    bool IsTainted(FieldInfo field)
    {
        if (!IsInLibrary(field)) return !IsPure(field);
        if (field.IsStatic && initialized.Add(field.DeclaringType!) && field.DeclaringType!.TypeInitializer is { } initializer) Reaches(initializer);
        return taintedFields.Contains(Key(field));
    }

    static bool IsPure(MemberInfo member)
    {
        var type = member.DeclaringType!;
        if (type.IsGenericType) type = type.GetGenericTypeDefinition();
        if (member.Name == nameof(GetHashCode) || type == typeof(nint) || type == typeof(nuint)) return false;
        return type.IsPrimitive || PureTypes.Contains(type) || type.Namespace is "System.Collections.Generic";
    }
}
