using System.Text.Json;
using BenchmarkDotNet.Attributes;
using Mapster;

/// <summary>Maps one source with each of the four mappers, which are set up before the clock starts.</summary>
[MemoryDiagnoser]
public abstract class Scenario<TSource, TTarget>(TSource source)
    where TSource : notnull
{
    private static readonly AutoMapper.IMapper AutoMapperInstance = new AutoMapper.MapperConfiguration(config =>
    {
        config.CreateMap<Book, BookDto>();
        config.CreateMap<Order, OrderDto>();
    }).CreateMapper();

    protected readonly TSource Source = source;

    public abstract TTarget Manual();

    public abstract TTarget Mapperly();

    [Benchmark]
    public TTarget Mapster() => Source.Adapt<TSource, TTarget>();

    [Benchmark]
    public TTarget AutoMapper() => AutoMapperInstance.Map<TSource, TTarget>(Source);

    [GlobalSetup]
    public void CheckThatAllAgree()
    {
        TTarget[] results = [Manual(), Mapperly(), Mapster(), AutoMapper()];
        var distinct = results.Select(result => JsonSerializer.Serialize(result)).Distinct();
        if (distinct.Count() > 1)
            throw new InvalidOperationException("The mappers give different results, so their times cannot be compared.");
    }
}

public class FlatObject() : Scenario<Book, BookDto>(Samples.Books(1)[0])
{
    [Benchmark(Baseline = true)]
    public override BookDto Manual() => ManualMapper.ToDto(Source);

    [Benchmark]
    public override BookDto Mapperly() => GeneratedMapper.ToDto(Source);
}

public class NestedObject() : Scenario<Order, OrderDto>(Samples.Order())
{
    [Benchmark(Baseline = true)]
    public override OrderDto Manual() => ManualMapper.ToDto(Source);

    [Benchmark]
    public override OrderDto Mapperly() => GeneratedMapper.ToDto(Source);
}

public class LongList() : Scenario<List<Book>, List<BookDto>>(Samples.Books(1000))
{
    [Benchmark(Baseline = true)]
    public override List<BookDto> Manual() => ManualMapper.ToDto(Source);

    [Benchmark]
    public override List<BookDto> Mapperly() => GeneratedMapper.ToDto(Source);
}

static class Samples
{
    public static List<Book> Books(int count) =>
        [
            .. Enumerable
                .Range(1, count)
                .Select(id => new Book
                {
                    Id = id,
                    Title = $"Book {id}",
                    Isbn = $"978-{id:D10}",
                    Price = 9.5m,
                    Published = new DateTime(2020, 1, 1).AddDays(id),
                }),
        ];

    public static Order Order() =>
        new()
        {
            Id = 1,
            Status = OrderStatus.Shipped,
            Customer = new Customer { Name = "Ada" },
            Books = Books(5),
        };
}
