package ail.cli;

import ail.toolchain.EnvironmentFault;

record ExplainJob(Request.Explain request, Host host) {
  int finish() throws EnvironmentFault {
    throw new EnvironmentFault("this command is not written yet");
  }
}
