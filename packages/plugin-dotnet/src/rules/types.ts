export interface Rule {
  id: string;
  title: string;
  severity: 'error' | 'warning' | 'info' | 'hidden';
  category: string;
  /** The message has placeholders such as `{0}`. */
  message: string;
  description?: string;
  helpLink?: string;
  /** The rule is off until a project turns it on. */
  disabled?: boolean;
}
