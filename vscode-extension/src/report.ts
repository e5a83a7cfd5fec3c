// The last report, as a read-only plain-text document that is kept up to date.
import * as vscode from "vscode";
import type { Server } from "./server";

const URI = vscode.Uri.parse("tfdoctor:/tfdoctor report.txt");

export class ReportView implements vscode.TextDocumentContentProvider, vscode.Disposable {
  private readonly changed = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changed.event;
  private readonly registration = vscode.workspace.registerTextDocumentContentProvider(URI.scheme, this);

  constructor(private readonly server: Server) {
    server.onDidChangeReport(() => this.changed.fire(URI));
  }

  provideTextDocumentContent(): Promise<string> {
    return this.server.execute("tfdoctor.lastReport");
  }

  async show(): Promise<void> {
    await vscode.window.showTextDocument(URI, { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true });
  }

  dispose(): void {
    this.registration.dispose();
    this.changed.dispose();
  }
}
