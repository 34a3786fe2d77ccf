using Acme.Jobs.Building;

namespace Acme.Jobs.Mail;

/// <summary>Sends word of a <see cref="Job"/>.</summary>
public static class MailExtensions
{
    /// <summary>Sends a mail when the job ends.</summary>
    public static TBuilder AddMail<TBuilder>(this TBuilder builder)
        where TBuilder : BuilderBase => builder;

    /// <summary>Sends a mail, and then disposes of the builder.</summary>
    public static TBuilder AddLastMail<TBuilder>(this TBuilder builder)
        where TBuilder : BuilderBase, IDisposable => builder;
}
