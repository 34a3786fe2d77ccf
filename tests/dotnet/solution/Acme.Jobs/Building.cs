namespace Acme.Jobs.Building;

/// <summary>What all builders share.</summary>
public abstract class BuilderBase
{
    /// <summary>The name of the job. It shows in the log.</summary>
    public string? Name { get; set; }

    /// <summary>Forgets every step.</summary>
    public virtual void Reset() { }

    /// <summary>Forgets the last steps.</summary>
    public void Reset(int steps) { }
}

/// <summary>Builds a <see cref="Job"/>.</summary>
public sealed class JobBuilder : BuilderBase
{
    public override void Reset() { }
}

public class Limits
{
    static readonly int Cores = Environment.ProcessorCount;
    static readonly TimeSpan Minute = TimeSpan.FromMinutes(1);

    public Limits()
    {
        Queue = Parallelism * 10;
        Retries = Twice(2);
        if (OperatingSystem.IsLinux()) Shell = "sh";
        Priority = 5;
        ThreadPool.GetMinThreads(out var threads, out _);
        Threads = threads;
    }

    static int Twice(int number) => 2 * number;

    public int Parallelism { get; set; } = Environment.ProcessorCount;
    public string Folder { get; set; } = Environment.CurrentDirectory;
    public int Workers { get; set; } = Math.Max(1, Cores);
    public string Level { get; set; } = Environment.GetEnvironmentVariable("ACME_LEVEL") ?? "info";
    public int Year { get; set; } = DateTime.Now.Year;
    public TimeSpan Timeout { get; set; } = Minute;
    public int Queue { get; set; }
    public int Retries { get; set; }
    public string? Shell { get; set; }
    public int Priority { get; set; }
    public int Threads { get; set; }
}

public abstract class Pool
{
    protected Pool() => Fill();

    protected virtual void Fill() { }
}

public class Slots : Pool
{
    protected override void Fill()
    {
        for (var core = 0; core < Environment.ProcessorCount; core++) Count++;
    }

    public int Count { get; set; }
}
