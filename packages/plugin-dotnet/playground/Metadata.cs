using System.Reflection;
using System.Reflection.Metadata;
using System.Reflection.Metadata.Ecma335;
using System.Reflection.PortableExecutable;

namespace Mapdocs;

/// <param name="Length">The file's length without its signature, which no browser checks and gzip cannot shrink.</param>
/// <param name="Tables">For each metadata table of some length: its offset, the size of a row and the number of rows.</param>
record Layout(long Length, int[][] Tables);

/// <summary>Reads an assembly's file for the survey, without loading it.</summary>
static class Metadata
{
    /// <summary>A shorter table gains too little from being stored by column.</summary>
    const int MinRows = 50;

    /// <summary>A metadata reader points into the memory of its file, which must therefore stay open.</summary>
    static readonly Dictionary<string, PEReader> Opened = [];

    static PEReader Open(string file)
    {
        if (!Opened.ContainsKey(file)) Opened[file] = new(File.OpenRead(file));
        return Opened[file];
    }

    public static MetadataReader Read(string file) => Open(file).GetMetadataReader();

    public static string FullName(this MetadataReader metadata, StringHandle space, StringHandle name) =>
        $"{metadata.GetString(space)}.{metadata.GetString(name)}";

    public static string AssemblyName(this MetadataReader metadata, EntityHandle assembly) =>
        metadata.GetString(metadata.GetAssemblyReference((AssemblyReferenceHandle)assembly).Name);

    public static IEnumerable<(string Space, string Name)> PublicTypes(string file)
    {
        var metadata = Read(file);
        return metadata
            .TypeDefinitions.Select(metadata.GetTypeDefinition)
            .Where(type => (type.Attributes & TypeAttributes.VisibilityMask) == TypeAttributes.Public)
            .Select(type => (metadata.GetString(type.Namespace), metadata.GetString(type.Name).Split('`')[0]));
    }

    public static Layout LayoutOf(string file)
    {
        var metadata = Read(file);
        var headers = Open(file).PEHeaders;
        int[] Describe(TableIndex table) =>
            [headers.MetadataStartOffset + metadata.GetTableMetadataOffset(table), metadata.GetTableRowSize(table), metadata.GetTableRowCount(table)];

        var tables = Enum.GetValues<TableIndex>().Where(table => metadata.GetTableRowCount(table) >= MinRows).Select(Describe);
        var signature = headers.PEHeader!.CertificateTableDirectory;
        // Unlike the other directories, this one gives an offset in the file.
        return new Layout(signature.Size > 0 ? signature.RelativeVirtualAddress : new FileInfo(file).Length, [.. tables]);
    }
}
