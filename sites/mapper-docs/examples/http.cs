using System.Text;
using Microsoft.AspNetCore.TestHost;
using Microsoft.Data.Sqlite;
using Microsoft.EntityFrameworkCore;

// Runs the endpoints of an example in memory, and prints their responses.
public static class Rehearsal
{
    public static WebApplicationBuilder Builder()
    {
        var builder = WebApplication.CreateBuilder(new WebApplicationOptions { EnvironmentName = "Development" });
        builder.Logging.ClearProviders();
        builder.WebHost.UseTestServer();
        return builder;
    }

    public static WebApplication Bookshop<TContext, TMapper>(params object[] entities)
        where TContext : DbContext
        where TMapper : class
    {
        var connection = new SqliteConnection("Data Source=:memory:");
        connection.Open();
        var builder = Builder();
        builder.Services.AddDbContext<TContext>(options => options.UseSqlite(connection));
        builder.Services.AddSingleton<TMapper>();
        var app = builder.Build();

        using var scope = app.Services.CreateScope();
        var db = scope.ServiceProvider.GetRequiredService<TContext>();
        db.Database.EnsureCreated();
        db.AddRange(entities);
        db.SaveChanges();
        return app;
    }

    // A request is a method, a path and perhaps a JSON body, separated by spaces.
    public static async Task Send(WebApplication app, params string[] requests)
    {
        await app.StartAsync();
        foreach (var request in requests)
        {
            var parts = request.Split(' ', 3);
            var message = new HttpRequestMessage(new HttpMethod(parts[0]), parts[1]);
            if (parts.Length == 3)
                message.Content = new StringContent(parts[2], Encoding.UTF8, "application/json");

            var response = await app.GetTestClient().SendAsync(message);
            var body = await response.Content.ReadAsStringAsync();
            Console.WriteLine($"> {request}");
            Console.WriteLine($"{(int)response.StatusCode} {response.ReasonPhrase}");
            Console.WriteLine(body == "" ? "" : $"{body}\n");
        }
        await app.DisposeAsync();
    }
}
