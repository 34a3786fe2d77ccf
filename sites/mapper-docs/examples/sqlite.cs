using Microsoft.Data.Sqlite;
using Microsoft.EntityFrameworkCore;
using Microsoft.EntityFrameworkCore.Diagnostics;

public static class SampleDatabase
{
    // Fills a SQLite database in memory. The context that it returns prints each command that it runs.
    public static TContext Open<TContext>(params object[] entities)
        where TContext : DbContext
    {
        var connection = new SqliteConnection("Data Source=:memory:");
        connection.Open();
        var isFilled = false;
        var options = new DbContextOptionsBuilder<TContext>()
            .UseSqlite(connection)
            // Otherwise EF Core would remember for a second that nothing is logged, and skip a quick first query.
            .ConfigureLoggingCacheTime(TimeSpan.Zero)
            .LogTo(
                (id, _) => isFilled && id == RelationalEventId.CommandExecuted,
                data => Console.WriteLine($"{((CommandExecutedEventData)data).Command.CommandText.TrimEnd()}\n"));

        var db = (TContext)Activator.CreateInstance(typeof(TContext), options.Options)!;
        db.Database.EnsureCreated();
        db.AddRange(entities);
        db.SaveChanges();
        db.ChangeTracker.Clear();
        isFilled = true;
        return db;
    }
}
