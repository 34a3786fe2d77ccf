public class Book
{
    public int Id { get; set; }
    public string Title { get; set; } = "";
    public string Isbn { get; set; } = "";
    public decimal Price { get; set; }
    public DateTime Published { get; set; }
}

public class BookDto
{
    public int Id { get; set; }
    public string Title { get; set; } = "";
    public string Isbn { get; set; } = "";
    public decimal Price { get; set; }
    public DateTime Published { get; set; }
}

public enum OrderStatus { Open, Shipped }

public class Customer
{
    public string Name { get; set; } = "";
}

public class Order
{
    public int Id { get; set; }
    public OrderStatus Status { get; set; }
    public Customer Customer { get; set; } = null!;
    public List<Book> Books { get; set; } = null!;
}

public class OrderDto
{
    public int Id { get; set; }
    public string Status { get; set; } = "";
    public string CustomerName { get; set; } = "";
    public List<BookDto> Books { get; set; } = null!;
}
