public enum Cover { Paperback, Hardback }
public enum CoverDto { Hardback, Paperback }

public class Edition
{
    public Cover Cover { get; set; }
    public List<string> Tags { get; set; } = [];
    public List<string>? Awards { get; set; }
}

public class EditionDto
{
    public CoverDto Cover { get; set; }
    public List<string> Tags { get; set; } = [];
    public List<string>? Awards { get; set; }
}

public class Listing
{
    public int Id { get; set; }
    public string Headline { get; set; } = "";
    public int Views { get; set; }
}

public class Receipt
{
    public decimal Total { get; set; }
    public string Currency { get; set; } = "";
}

public interface ITaxRules
{
    decimal AddTax(decimal price);
}

public record Money(decimal Amount, string Currency);

public record Offer(int Id, string Title, Money Price);

public class Contact
{
    public string CustomerName { get; set; } = "";
    public string? Email { get; set; }
}

public abstract record Payment;
public record Card(string LastDigits) : Payment;
public record Voucher(string Code) : Payment;

public abstract record PaymentDto;
public record CardDto(string LastDigits) : PaymentDto;
public record VoucherDto(string Code) : PaymentDto;
