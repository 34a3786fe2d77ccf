import { Component, type ReactNode } from 'react';

interface Props {
  fallback?(failure: { error: Error; tryAgain(): void }): ReactNode;
  children?: ReactNode;
}

export default class ErrorBoundary extends Component<Props, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError = (error: Error) => ({ error });

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    // The theme's own boundary then shows it.
    if (!this.props.fallback) throw error;
    return this.props.fallback({ error, tryAgain: () => this.setState({ error: undefined }) });
  }
}
