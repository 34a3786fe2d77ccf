export const itemFailed = (item: unknown): string => `A theme navbar item failed to render: ${JSON.stringify(item)}`;

export const unknownType = (type: unknown): string => `No NavbarItem component found for type "${String(type)}".`;
