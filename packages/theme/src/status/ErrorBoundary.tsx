import { Component, type ReactNode } from 'react';

interface Props {
  fallback(error: unknown, reset: () => void): ReactNode;
  /** The children are tried again when this changes. */
  resetKey?: string;
  children?: ReactNode;
}

interface State {
  caught?: { error: unknown };
  resetKey?: string;
}

export class ErrorBoundary extends Component<Props, State> {
  override state: State = { resetKey: this.props.resetKey };

  static getDerivedStateFromError(error: unknown): State {
    return { caught: { error } };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State | null {
    return resetKey === state.resetKey ? null : { resetKey, caught: undefined };
  }

  override render(): ReactNode {
    const { caught } = this.state;
    return caught ? this.props.fallback(caught.error, () => this.setState({ caught: undefined })) : this.props.children;
  }
}
