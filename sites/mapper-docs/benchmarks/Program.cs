using System.Text.Json;
using BenchmarkDotNet.Configs;
using BenchmarkDotNet.Jobs;
using BenchmarkDotNet.Running;
using Perfolizer.Horology;

var job = Job.Default.WithLaunchCount(2).WithWarmupCount(5).WithIterationCount(10).WithIterationTime(TimeInterval.FromMilliseconds(250));
var config = DefaultConfig.Instance.AddJob(job).WithBuildTimeout(TimeSpan.FromMinutes(10));
var summaries = BenchmarkRunner.Run([typeof(FlatObject), typeof(NestedObject), typeof(LongList)], config);
var reports = summaries.SelectMany(summary => summary.Reports).ToList();
if (summaries.Any(summary => summary.HasCriticalValidationErrors) || reports.Any(report => !report.Success))
    return 1;

// The site's performance page draws its chart and its table from this file.
var host = summaries[0].HostEnvironmentInfo;
var results = new
{
    date = DateTime.UtcNow.ToString("yyyy-MM-dd"),
    processor = host.Cpu.Value.ProcessorName,
    cores = Environment.ProcessorCount,
    system = System.Runtime.InteropServices.RuntimeInformation.OSDescription,
    runtime = System.Runtime.InteropServices.RuntimeInformation.FrameworkDescription,
    measurements = reports.Select(report => new
    {
        scenario = report.BenchmarkCase.Descriptor.Type.Name,
        mapper = report.BenchmarkCase.Descriptor.WorkloadMethod.Name,
        nanoseconds = Math.Round(report.ResultStatistics!.Mean, 1),
        deviation = Math.Round(report.ResultStatistics.StandardDeviation, 1),
        bytes = report.GcStats.GetBytesAllocatedPerOperation(report.BenchmarkCase),
    }),
};
File.WriteAllText("results.json", JsonSerializer.Serialize(results, new JsonSerializerOptions { WriteIndented = true }) + "\n");
return 0;
