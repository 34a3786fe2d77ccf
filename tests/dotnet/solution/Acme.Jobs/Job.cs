using System.ComponentModel;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.Versioning;

namespace Acme.Jobs;

/// <summary>Work that **runs once**. See <see cref="Run(string[])"/>, and mind <see cref="int.MaxValue"/>.</summary>
/// <remarks>
/// # Rules
/// - It holds a List&lt;T&gt; of {steps}, as `List&lt;Step&gt;`.
/// - Read [the guide](https://example.com/guide), not steps[0](old.md).
///
/// import them with &lt;xref:Acme.Jobs.Building.JobBuilder&gt;.
///
/// ```json
/// { "name": "*" }
/// ```
/// <note type="warning">A job cannot run twice.</note>
/// </remarks>
public class Job : IDisposable
{
    /// <summary>Runs it to its end.</summary>
    /// <example>
    /// <code>
    /// // hide-start
    /// var job = new Job();
    /// // hide-end
    /// Console.WriteLine(job.Run() * 21);
    /// </code>
    /// </example>
    public int Run() => 2;

    /// <summary>Runs some of its steps.</summary>
    /// <param name="steps">Their names.</param>
    /// <example><code check="false">job.Run([…]);</code></example>
    public async Task Run(string[] steps) => await Task.Yield();

#if V1
    public void Kill() { }

    public int Attempts { get; }
#else
    /// <summary>Stops it after the current step.</summary>
    public void Cancel() { }

    public long Attempts { get; }
#endif

#if WINDOWS
    /// <summary>Runs it as a service.</summary>
    public void Install() { }

    public nint Handle { get; }
#else
    public int Handle { get; }
#endif

    [Experimental("ACME900", UrlFormat = "https://example.com/{0}")]
    public void Pause() { }

    [SupportedOSPlatform("linux")]
    [UnsupportedOSPlatform("android")]
    public void Fork() { }

    [Obsolete("Call Run.", true)]
    public void Start() { }

    [EditorBrowsable(EditorBrowsableState.Never)]
    public void Plumbing() { }

    /// <exclude/>
    public void Wiring() { }

    /// <summary>Frees its files.</summary>
    void IDisposable.Dispose() { }

    /// <summary>One part of a job.</summary>
    public sealed class Step;
}

/// <summary>A place in the plan.</summary>
public readonly record struct Point(int X, int Y);

[EditorBrowsable(EditorBrowsableState.Never)]
public class Hidden
{
    public class Within;
}

[EditorBrowsable(EditorBrowsableState.Never)]
public class Wanted;

#if !V1
/// <summary>When a job runs.</summary>
public enum Schedule { Hourly, Daily }
#endif
