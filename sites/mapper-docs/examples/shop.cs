public class Book
{
    public int Id { get; set; }
    public string Title { get; set; } = "";
    public decimal Price { get; set; }
}

public class BookDto
{
    public int Id { get; set; }
    public string Title { get; set; } = "";
    public decimal Price { get; set; }
}

public class Customer
{
    public string Name { get; set; } = "";
    public string? Email { get; set; }
}

public class CustomerDto
{
    public string Name { get; set; } = "";
    public string? Email { get; set; }
}

public class Order
{
    public int Id { get; set; }
    public OrderStatus Status { get; set; }
    public Customer Customer { get; set; } = new();
    public List<Book> Books { get; set; } = [];
}

public class OrderDto
{
    public int Id { get; set; }
    public OrderStatusDto Status { get; set; }
    public CustomerDto Customer { get; set; } = new();
    public List<BookDto> Books { get; set; } = [];
}

public enum OrderStatus { Open, OnHold, Shipped }

public enum OrderStatusDto { Open, OnHold, Shipped }
