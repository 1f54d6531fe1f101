import { assets, Color, defineCart, Node2D, type Renderer } from 'rgame-console/sdk';
class T extends Node2D {
  override onDraw(r: Renderer): void {
    r.rect(0, 0, 640, 360, new Color(20, 30, 60));
    r.text('Hello AVATAR To ÄÖÜß ẞ «€» “łódź” Ελληνικά Привет 日本 gjpq', 10, 10);
    r.text('Hello AVATAR To ÄÖÜß ẞ «€» “łódź” Ελληνικά Привет 日本 gjpq', 10, 40, null, 0, assets.font('px'));
    r.text('Hello AVATAR To ÄÖÜß gjpq', 10, 60, Color.YELLOW, 0, assets.font('px2'));
    r.text('Hello AVATAR', 10, 90, Color.ORANGE, 0, assets.font('big'));
    r.line(10, 170, 600, 200, Color.RED);
    r.circle(100, 250, 40, Color.GREEN.withAlpha(128));
    r.triangle(200, 200, 260, 300, 150, 320, Color.CYAN);
    r.quad(300, 200, 400, 250, 300, 300, 340, 250, Color.PINK);
    r.translate(480, 250);
    r.rotate(0.4);
    r.scale(2, 1);
    r.circle(0, 0, 30, Color.BLUE);
    r.text('Turn', 0, 0);
    console.log(r.textWidth('Hello'), r.textHeight());
  }
}
export default defineCart({ root: () => new T() });
