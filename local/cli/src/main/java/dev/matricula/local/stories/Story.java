package dev.matricula.local.stories;

import java.util.List;
import java.util.function.Consumer;

/** A story throws if anything goes otherwise than it tells. */
public record Story(String title, Consumer<Demo> play) {
  public static final List<Story> ALL =
      List.of(
          new Story(
              "From sign-up to certificate, with everything reported twice",
              PaymentStories::signUpToCertificate),
          new Story(
              "An unpaid seat goes to the next in line, and a late payment goes back",
              PaymentStories::expiryAndLatePayment),
          new Story(
              "A payment whose webhook is lost still keeps the seat", PaymentStories::lostWebhook),
          new Story(
              "A late instalment suspends access, and paying restores it", InstalmentStory::play),
          new Story(
              "A company orders seats, swaps an attendee and gives a seat back",
              CompanyStory::play),
          new Story("60 students ask for 10 seats at once", RushStory::play),
          new Story("The relay and the bus fail, and nothing is lost or doubled", RelayStory::play),
          new Story("Bad tokens, signatures and input change nothing", RefusalStory::play));

  @Override
  public String toString() {
    return title;
  }
}
