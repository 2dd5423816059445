package dev.matricula.local.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.matricula.local.stack.Ports;
import dev.matricula.local.stack.Stack;
import dev.matricula.local.stories.Demo;
import dev.matricula.local.stories.LmsInbox;
import dev.matricula.local.stories.Story;
import java.io.PrintStream;
import picocli.CommandLine.Command;

@Command(
    name = "demo",
    description = "Starts a stack, plays the stories, prints what happened, and stops.")
final class DemoCommand implements Runnable {
  @Override
  public void run() {
    PrintStream out = new PrintStream(System.out, true, UTF_8);
    out.println("Deploying template.yaml to a local emulator of AWS...");
    try (LmsInbox lms = new LmsInbox();
        Stack stack = Stack.start(Ports.free(), lms.parameters())) {
      for (Story story : Story.ALL) {
        out.println("\n" + (Story.ALL.indexOf(story) + 1) + ". " + story.title());
        story.play().accept(new Demo(stack, lms, line -> out.println("   " + line)));
      }
      out.println("\nEvery story went as it should. All of it was emulated; nothing ran on AWS.");
    }
  }
}
