using Riok.Mapperly.Abstractions;

[Mapper]
public static partial class GeneratedMapper
{
    public static partial BookDto ToDto(Book book);

    public static partial OrderDto ToDto(Order order);

    public static partial List<BookDto> ToDto(List<Book> books);
}

/// <summary>The baseline: what a careful developer would write, with lists sized in advance and no LINQ.</summary>
public static class ManualMapper
{
    public static BookDto ToDto(Book book) =>
        new()
        {
            Id = book.Id,
            Title = book.Title,
            Isbn = book.Isbn,
            Price = book.Price,
            Published = book.Published,
        };

    public static OrderDto ToDto(Order order) =>
        new()
        {
            Id = order.Id,
            Status = order.Status.ToString(),
            CustomerName = order.Customer.Name,
            Books = ToDto(order.Books),
        };

    public static List<BookDto> ToDto(List<Book> books)
    {
        var dtos = new List<BookDto>(books.Count);
        foreach (var book in books)
            dtos.Add(ToDto(book));
        return dtos;
    }
}
