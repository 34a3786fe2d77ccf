namespace Mapdocs;

// src/api/types.ts describes these. In any text, «Name|id» refers to a type, and «Name|id#Member» to a member.

record ApiRequest(string Project, string[] Assemblies, bool XmlDocs, bool Defaults);

record Docs(
    string? Summary,
    string? Remarks,
    string? Example,
    string? Returns,
    Dictionary<string, string>? TypeParameters,
    Dictionary<string, string>? Parameters,
    string[]? Exceptions,
    string[]? SeeAlso
);

record Usage(string[] Targets, bool AllowMultiple, bool Inherited);

record ApiMember(
    string Name,
    string Kind,
    string? Anchor,
    string Declaration,
    string? Overload,
    string[]? TypeParameters,
    string[]? Parameters,
    string? Default,
    string? Extends,
    string? Obsolete,
    Docs? Docs
);

record ApiType(
    string Id,
    string Name,
    string Kind,
    string Namespace,
    string Assembly,
    string Declaration,
    string[]? TypeParameters,
    string[]? Parameters,
    string[]? Bases,
    string[]? Interfaces,
    Usage? Usage,
    string? Obsolete,
    Docs? Docs,
    ApiMember[] Members
);
