# Puts the web app on GitHub Pages, and attaches the packages to a release.
name: Publish

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

concurrency: publish

env:
  # Built into the User-Agent: the timetable service asks for a contact.
  LASTSTOP_CONTACT: ${{ github.server_url }}/${{ github.repository }}

jobs:
  site:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add wasm32-unknown-unknown
      - run: cargo xtask dist web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web
      - id: deploy
        uses: actions/deploy-pages@v4

  packages:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      # Where the links to levels lead that the packaged games make.
      LASTSTOP_SITE: https://${{ github.repository_owner }}.github.io/${{ github.event.repository.name }}/
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add aarch64-linux-android aarch64-apple-ios
      - run: cargo xtask dist desktop
      - run: cargo xtask dist ios
      - name: Build and sign the APK
        env:
          KEYSTORE_BASE64: ${{ secrets.LASTSTOP_KEYSTORE_BASE64 }}
          LASTSTOP_KEYSTORE: ${{ runner.temp }}/release.p12
          LASTSTOP_KEYSTORE_PASSWORD: ${{ secrets.LASTSTOP_KEYSTORE_PASSWORD }}
        # A phone takes no update to an APK that was signed with a trial key, so none is released.
        run: |
          base64 --decode <<<"${KEYSTORE_BASE64:?set the secret LASTSTOP_KEYSTORE_BASE64}" >"$LASTSTOP_KEYSTORE"
          cargo xtask dist android
      - name: Release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/laststop.apk dist/laststop.ipa dist/laststop-linux.tar.gz
