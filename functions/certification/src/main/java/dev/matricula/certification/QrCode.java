package dev.matricula.certification;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A link as the dark squares of a QR code, for the page and the PDF to draw as vectors. */
public record QrCode(int size, List<Square> squares) {
  public record Square(int column, int row) {}

  public static QrCode of(String link) {
    try {
      ByteMatrix matrix = Encoder.encode(link, ErrorCorrectionLevel.M).getMatrix();
      int size = matrix.getWidth();
      return new QrCode(
          size,
          IntStream.range(0, size * size)
              .mapToObj(i -> new Square(i % size, i / size))
              .filter(at -> matrix.get(at.column(), at.row()) == 1)
              .toList());
    } catch (WriterException e) {
      throw new IllegalStateException(e);
    }
  }

  String svgPath() {
    return squares.stream()
        .map(at -> "M" + at.column() + " " + at.row() + "h1v1h-1z")
        .collect(Collectors.joining());
  }
}
