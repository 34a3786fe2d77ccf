export default ({ greeting }: { greeting: string }) => ({ greet: (name: string) => `${greeting}, ${name}` });
