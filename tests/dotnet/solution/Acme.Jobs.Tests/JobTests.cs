namespace Acme.Jobs.Tests;

public class JobTests;
