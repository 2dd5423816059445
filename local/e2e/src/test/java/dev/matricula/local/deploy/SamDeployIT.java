package dev.matricula.local.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.matricula.local.stack.Account;
import dev.matricula.local.stack.MiniStack;
import dev.matricula.local.stack.Ports;
import dev.matricula.local.stack.SamTemplate;
import dev.matricula.local.stack.Stack;
import dev.matricula.local.stack.Tables;
import dev.matricula.local.stack.Watcher;
import dev.matricula.local.stories.Demo;
import dev.matricula.local.web.Client;
import dev.matricula.local.web.School;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/school/deploy.md against the emulator. */
@EnabledIfSystemProperty(
    named = "sam",
    matches = "true",
    disabledReason = "Takes minutes; ./matricula test --sam runs it.")
class SamDeployIT {
  @Test
  void theCheckoutDeploys() {
    deployUpgradeAndRemove(Path.of("").toAbsolutePath());
  }

  @Test
  void theReleaseArchiveDeploysFromAnotherFolder(@TempDir Path elsewhere) throws IOException {
    deployUpgradeAndRemove(Release.unpackInto(elsewhere));
  }

  private static void deployUpgradeAndRemove(Path folder) {
    try (Stack stack =
        Stack.start(
            Ports.free(),
            Map.of(),
            Watcher.NONE,
            MiniStack::new,
            account -> new SamCli(account, folder))) {
      SamCli sam = new SamCli(stack.account(), folder);
      assertThat(sam.run("validate", "--lint")).contains("is a valid SAM Template");
      Ran.smoke(stack, "--stack", SamTemplate.STACK).succeeded();

      School school = stack.school();
      school.createCohort("first", 5, Map.of());
      Client ada = school.student("ada");
      String enrollment = School.enroll(ada, "first");
      String payUrl =
          Demo.await(() -> ada.get(enrollment + "/invoice"), reply -> reply.status() == 200)
              .text("pay_url");

      stack.redeploy(Map.of("SchoolName", "Renamed School"));

      assertThat(ada.get(payUrl).body()).contains("Renamed School");
      school.pay(enrollment, School.PRICE, true);
      Demo.await(() -> ada.get(enrollment + "/access").text("status"), "open"::equals);
      Ran.smoke(stack, "--stack", SamTemplate.STACK).succeeded();

      Tables tables = stack.tables();
      sam.run("delete", "--no-prompts", "--region", Account.REGION);
      assertThat(tables.items("PaymentsTable"))
          .anyMatch(item -> item.json().contains(School.idOf(enrollment)));
    }
  }
}
