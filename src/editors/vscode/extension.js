const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const server = { command: workspace.getConfiguration("ail").get("path"), args: ["lsp"] };
  client = new LanguageClient("ail", "Ail", server, {
    documentSelector: [
      { scheme: "file", language: "ail" },
      { scheme: "untitled", language: "ail" },
    ],
    synchronize: { fileEvents: workspace.createFileSystemWatcher("**/{*.ail,ail.flags}") },
  });
  return client.start();
};

exports.deactivate = () => client?.stop();
