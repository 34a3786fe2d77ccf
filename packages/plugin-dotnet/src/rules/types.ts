export interface Rule {
  id: string;
  title: string;
  severity: 'error' | 'warning' | 'info' | 'hidden';
  category: string;
  /** With placeholders such as `{0}`. */
  message: string;
  description?: string;
  helpLink?: string;
  /** Off until a project turns it on. */
  disabled?: boolean;
}
