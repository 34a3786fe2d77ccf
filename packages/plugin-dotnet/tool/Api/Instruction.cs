using System.Buffers.Binary;
using System.Reflection;
using System.Reflection.Emit;

namespace Mapdocs;

/// <summary>One IL instruction, with the field, method or local variable that it names, or the furthest offset that it jumps to.</summary>
record Instruction(int Offset, OpCode Code, MemberInfo? Member, int? Local, int Target)
{
    const byte TwoByteMark = 0xFE;

    static readonly Dictionary<short, OpCode> Codes = typeof(OpCodes)
        .GetFields()
        .Select(field => (OpCode)field.GetValue(null)!)
        .ToDictionary(code => code.Value);

    public bool IsStore => Code.Name!.StartsWith("st");

    public bool TakesAddress => Code.Name!.Split('.')[0] is "ldloca" or "ldflda" or "ldsflda";

    public static IEnumerable<Instruction> In(MethodBase method)
    {
        var bytes = method.GetMethodBody()?.GetILAsByteArray() ?? [];
        var typeArguments = method.DeclaringType?.GetGenericArguments();
        var methodArguments = method.IsGenericMethod ? method.GetGenericArguments() : null;
        for (var offset = 0; offset < bytes.Length; )
        {
            var code = CodeAt(bytes, offset);
            var operand = offset + code.Size;
            var next = operand + OperandSize(code, bytes, operand);
            var member = code.OperandType is OperandType.InlineField or OperandType.InlineMethod
                ? method.Module.ResolveMember(BitConverter.ToInt32(bytes, operand), typeArguments, methodArguments)
                : null;
            var distance = code.OperandType switch
            {
                OperandType.ShortInlineBrTarget => (sbyte)bytes[operand],
                OperandType.InlineBrTarget => BitConverter.ToInt32(bytes, operand),
                // A switch has many targets, so it counts as a jump past the end.
                OperandType.InlineSwitch => bytes.Length,
                _ => 0,
            };
            yield return new Instruction(offset, code, member, LocalOf(code, bytes, operand), next + distance);
            offset = next;
        }
    }

    /// <summary>An opcode of two bytes is the only big-endian number in IL.</summary>
    static OpCode CodeAt(byte[] bytes, int offset)
    {
        var hasTwoBytes = bytes[offset] == TwoByteMark;
        return Codes[hasTwoBytes ? BinaryPrimitives.ReadInt16BigEndian(bytes.AsSpan(offset)) : bytes[offset]];
    }

    /// <summary>The first four variables have instructions of their own, such as <c>ldloc.2</c>.</summary>
    static int? LocalOf(OpCode code, byte[] bytes, int operand)
    {
        if (!code.Name!.StartsWith("ldloc") && !code.Name.StartsWith("stloc")) return null;
        return code.OperandType == OperandType.InlineNone ? code.Name[^1] - '0' : bytes[operand];
    }

    static int OperandSize(OpCode code, byte[] bytes, int operand) =>
        code.OperandType switch
        {
            OperandType.InlineNone => 0,
            OperandType.ShortInlineBrTarget or OperandType.ShortInlineI or OperandType.ShortInlineVar => 1,
            OperandType.InlineVar => 2,
            OperandType.InlineI8 or OperandType.InlineR => 8,
            OperandType.InlineSwitch => 4 + 4 * BitConverter.ToInt32(bytes, operand),
            _ => 4,
        };
}
